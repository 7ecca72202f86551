/**
 * @file
 * One step of a run, drawn as text.
 */
#ifndef BINGO_SNAPSHOT_H
#define BINGO_SNAPSHOT_H

#include "replay/state.h"

/** Prints a step's sentence, source, variables and boards. `other`, if any, is a run to compare. */
void print_snapshot(const State *state, const State *other);

#endif
