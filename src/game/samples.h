/**
 * @file
 * The sample games of `traces/`, built into the program so that a copy of it has them too.
 */
#ifndef BINGO_SAMPLES_H
#define BINGO_SAMPLES_H

#include "base/embedded.h"

/** The game files, from the simplest on. */
extern const EmbeddedFile SAMPLE_GAMES[];

/** The sample that a path names, as `tiny.txt` or `traces/tiny.txt`; or NULL. */
const EmbeddedFile *sample_game_at(const char *path);

#endif
