/**
 * @file
 * A step in plain words. The terminal, the page and the printer all show these words.
 */
#ifndef BINGO_NARRATE_H
#define BINGO_NARRATE_H

#include "base/text.h"
#include "replay/state.h"

/** Sets `sentence` to what the state's step did. At step 0 it says what is about to be played. */
void narrate_step(const State *state, Text *sentence);

/** Sets `sentence` to the answers given so far. At the last step, those are the run's.
 * For a program it says how the run ends. */
void narrate_answers(const State *state, Text *sentence);

/** Adds a lane's name, such as "row 0" or "column 3". Rows and columns count as in the code. */
void narrate_lane(int side, int lane, Text *text);

#endif
