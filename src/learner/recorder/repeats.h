/**
 * @file
 * Notices a loop in which nothing changes, long before the limit of steps.
 *
 * Each step gets a hash of its lines and of all the values that it read, wrote, compared and
 * printed. A run repeats itself if ::REPEAT_WINDOW hashes in a row are one short round of them,
 * over and over. A loop that counts anything never does.
 */
#ifndef BINGO_REPEATS_H
#define BINGO_REPEATS_H

#include <stdbool.h>

#include "learner/hooks/log_format.h"

/** How far a Repeats looks. */
enum {
    REPEAT_WINDOW = 100000, /**< The steps that are looked at together. */
    LONGEST_ROUND = 1000    /**< The most steps of one round. */
};

/** The latest steps. Start it as zeros. */
typedef struct {
    uint64_t current;               /**< The hash of the step that is under way. */
    int count;                      /**< How many `hashes` there are. */
    uint64_t hashes[REPEAT_WINDOW]; /**< Those of the steps before it. */
} Repeats;

/** Takes a record of the current step. */
void repeats_take(Repeats *repeats, const LogRecord *record);

/** Ends a step, in a call at this depth. Returns whether the run now repeats itself. */
bool repeats_end_step(Repeats *repeats, int depth);

#endif
