/**
 * @file
 * Cuts a stretch of steps out of a Memory, for a page that has no room for the whole run.
 */
#ifndef BINGO_CUT_H
#define BINGO_CUT_H

#include "memory/memory.h"

/** A stretch of steps, and how they are renumbered. */
typedef struct {
    int first;  /**< The first step that is kept. */
    int last;   /**< The last. */
    int offset; /**< This much is taken off each. It is less than `first`. */
} StepRange;

/** A step's new number: 0 if it is outside the range. */
int step_range_find(StepRange range, int step);

/** A new, indexed Memory of those steps. What was written or printed before is there at step 0. */
Memory *memory_cut(const Memory *whole, StepRange range);

#endif
