/**
 * @file
 * A count, a sum or a flag that is set once before a loop, and needs setting in each round.
 */
#ifndef BINGO_RESETS_H
#define BINGO_RESETS_H

#include "recognise/inquiry.h"

/**
 * At the step of `stale`, a variable still held what an earlier round had left. If the same call
 * had given it its first value before the loop, and no line of the loop does so again, this blames
 * that line, adds to the story and returns true.
 */
bool blame_misplaced_reset(const Inquiry *inquiry, Access stale, Fault *fault);

/**
 * Looks in a test for a condition on a count or a flag that one lane had left to the next. This
 * needs no knowledge of where the marks lie. If there is one, it points the fault at it or at the
 * misplaced reset, adds to the story and returns true.
 */
bool find_carried_variable(const Inquiry *inquiry, const BoardVisit *test, Fault *fault);

#endif
