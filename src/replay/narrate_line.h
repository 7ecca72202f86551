/**
 * @file
 * What a line of a program did, in plain words. It is part of narrate_step().
 */
#ifndef BINGO_NARRATE_LINE_H
#define BINGO_NARRATE_LINE_H

#include "base/text.h"
#include "replay/state.h"

/** Appends what the state's step, which is a program's, called, wrote, freed and printed. */
void narrate_line(const State *state, Text *text);

#endif
