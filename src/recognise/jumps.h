/**
 * @file
 * A `break`, `return` or `goto` that leaves the loop over the boards too soon.
 */
#ifndef BINGO_JUMPS_H
#define BINGO_JUMPS_H

#include "recognise/inquiry.h"

/**
 * Looks for the jump that kept the loop from coming to a board on the fault's turn. If there is
 * one, points the fault at it, adds to the story and returns true.
 * @param inquiry The run.
 * @param list The visits or the tests, from which the board is missing on that turn.
 * @param fault The fault, with its pass, turn and board.
 */
bool blame_jump_out(const Inquiry *inquiry, const VisitList *list, Fault *fault);

#endif
