/**
 * @file
 * `--source`: from a learner's C file to a run.
 */
#ifndef BINGO_SOURCE_H
#define BINGO_SOURCE_H

#include "cli/command.h"
#include "trace/recording.h"

/**
 * Compiles a file and records it playing `game`. It obeys `--max-events` and `--timeout`.
 * The compiler's messages and the solver's own output go to standard error.
 * @return False, after a complaint, if there is no run. Call recording_free() either way.
 */
bool source_record(const Arguments *args, const char *path, const Game *game, Recording *recording);

#endif
