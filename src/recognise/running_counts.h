/**
 * @file
 * Tests for a win that keep a count for each row and column, and add to two of them at each mark.
 */
#ifndef BINGO_RUNNING_COUNTS_H
#define BINGO_RUNNING_COUNTS_H

#include "recognise/inquiry.h"

/**
 * Looks at the counts that were changed for the fault's board, on its turn of its pass. If one
 * was left from an earlier pass, or if they were right and the condition on them was not, this
 * points the fault there, adds to the story and returns true.
 */
bool explain_running_counts(const Inquiry *inquiry, Fault *fault);

#endif
