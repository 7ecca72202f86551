/**
 * @file
 * A reverse debugger's moves, through a run that has a Memory.
 */
#ifndef BINGO_PROGRAM_MOVES_H
#define BINGO_PROGRAM_MOVES_H

#include "memory/places.h"
#include "trace/recording.h"

/** How many calls are under way at a step: 1 in `main`, and 0 outside it. */
int depth_at(const Memory *memory, int step);

/** The next or the previous step at which at most `depth` calls are under way, or that end. */
int step_within_depth(const Recording *recording, int step, int depth, bool forward);

/**
 * The next or the previous write that changes a place, or ::NO_ID. If a local variable does not
 * change again in its call, the same variable is looked at in other calls, and `*place` moves
 * there.
 */
int change_of_place(const Memory *memory, MemoryPlace *place, int step, bool forward);

#endif
