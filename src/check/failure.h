/**
 * @file
 * From the games that a program gets wrong to one small game that it gets wrong in the same way.
 */
#ifndef BINGO_FAILURE_H
#define BINGO_FAILURE_H

#include "check/find_answers.h"

/** A small game that shows a fault. */
typedef struct {
    int part;         /**< The part that goes wrong. */
    Symptom symptom;  /**< How. */
    int source;       /**< The number of the game that it was cut down from. */
    Trial trial;      /**< The run on it, with its output. */
    long long answer; /**< What that printed for the part, or ::NO_ANSWER. */
    bool is_erratic;  /**< The same game gave another result on a second run. */
} Failure;

/**
 * Finds and shrinks a failure. Call trial_free() on its trial after.
 * @param failure Receives it.
 * @param subject The program.
 * @param sample Its runs on the fair games. At least one is wrong for `part`.
 * @param found Where its answers stand.
 * @param part The part that is to go wrong.
 * @param slips The known mistake that explains the wrong answers, or NULL.
 */
void failure_find(Failure *failure, Subject *subject, const Sample *sample,
                  const Location found[PART_COUNT], int part, const Slips *slips);

#endif
