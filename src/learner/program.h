/**
 * @file
 * A learner's solver: one C file, compiled with sanitizers and played in processes of its own.
 * That keeps its accidents away from `bingo`. It is no sandbox: it runs with the user's rights.
 */
#ifndef BINGO_PROGRAM_H
#define BINGO_PROGRAM_H

#include "learner/compiler.h"
#include "learner/runtime/shared_events.h"
#include "os/scratch.h"
#include "trace/recording.h"

/** A compiled solver. */
typedef struct {
    const char *path; /**< The C file, borrowed. */
    char *source;     /**< Its text. */
    char *messages;   /**< The compiler's errors or warnings, or NULL. */
    Scratch scratch;  /**< Holds the program and its games. */
    bool has_scratch; /**< That folder was made. */
    bool was_killed;  /**< The last program_play() overran its deadline. */
} Program;

/** Compiles a file with `$CC`, or else `cc`. Call program_free() whatever it returns. */
Build program_build(Program *program, const char *path, Text *error);

/** Removes the program and all that it left. A Ctrl-C since the build takes effect here. */
void program_free(Program *program);

/** Limits that no honest solver of this game comes near, and that a runaway soon reaches. */
Limits limits_for(const Game *game);

/** Plays `count` jobs in order, up to and including the first from which solve() fails to return.
 */
bool program_play(Program *program, const Job *jobs, int count, Text *error);

/** The run of the job at `index`, named after the file. Call recording_free() whatever happens. */
bool program_recording(const Program *program, int index, const Game *game, Recording *recording,
                       Text *error);

/** The start of what the solver printed in the job at `index`, for the caller to free; or NULL. */
char *program_printed(const Program *program, int index);

#endif
