/**
 * @file
 * `--source`: from a learner's C to a run. The compiler's messages, and what the code prints, go to
 * standard error. Both functions obey `--max-events` and `--timeout`, and return false after a
 * complaint if there is no run. Call recording_free() either way.
 */
#ifndef BINGO_SOURCE_H
#define BINGO_SOURCE_H

#include "cli/command.h"
#include "trace/recording.h"

/** Compiles a solver and records it playing `game`. */
bool source_record_solver(const Arguments *args, const char *path, const Game *game,
                          Recording *recording);

/**
 * Compiles a program and records it line by line. It obeys `--input`, and the words after `--` are
 * the program's arguments.
 * @param args The command line, whose first operand is the game's file if there is a game.
 * @param path The program's file or folder.
 * @param game The game to offer it; or NULL to let it read our standard input.
 * @param recording Gets the run.
 */
bool source_record_program(const Arguments *args, const char *path, const Game *game,
                           Recording *recording);

#endif
