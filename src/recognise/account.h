/**
 * @file
 * Follows one wrong answer back to where the run first leaves the rules.
 *
 * A program may do much that looks wrong and is not, such as leave out boards that cannot matter.
 * So it is only ever faulted for what accounts for its wrong answer.
 */
#ifndef BINGO_ACCOUNT_H
#define BINGO_ACCOUNT_H

#include "recognise/given.h"
#include "recognise/inquiry.h"

/** A wrong answer. */
typedef struct {
    Part part;         /**< The part that it is for. */
    GivenAnswer given; /**< What was printed. */
    Winner truth;      /**< What should have been; all zeros if nobody wins. */
    int printed_step;  /**< The step that printed it, or else the last. */
} WrongAnswer;

/** The fault that accounts for a wrong answer. If the game was not recognised, that is the answer.
 */
Fault account_for(const Inquiry *inquiry, const WrongAnswer *answer);

#endif
