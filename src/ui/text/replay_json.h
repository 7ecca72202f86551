/**
 * @file
 * A replay as JSON. docs/replay.md has the keys.
 */
#ifndef BINGO_REPLAY_JSON_H
#define BINGO_REPLAY_JSON_H

#include "trace/recording.h"

/** Prints the steps from `first` to `last`, and the boards and the variables after `last`. */
void print_replay_json(const Game *game, const Recording *run, int first, int last);

#endif
