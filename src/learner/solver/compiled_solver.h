/**
 * @file
 * A learner's solver: one C file that defines solve(), compiled with sanitizers and played in
 * processes of its own. That keeps its accidents away from `bingo`. It is no sandbox: it runs with
 * the user's rights.
 */
#ifndef BINGO_COMPILED_SOLVER_H
#define BINGO_COMPILED_SOLVER_H

#include "learner/compiler.h"
#include "learner/runtime/shared_events.h"
#include "os/scratch.h"
#include "trace/recording.h"

/** A solver and its executable. */
typedef struct {
    const char *path; /**< The C file, borrowed. */
    char *source;     /**< Its text. */
    char *messages;   /**< The compiler's errors or warnings, or NULL. */
    Scratch scratch;  /**< Holds the executable and the files of its games. */
    bool has_scratch; /**< That folder was made. */
    bool was_killed;  /**< The latest compiled_solver_play() overran its deadline. */
} CompiledSolver;

/** Compiles a file with compiler_own(). Call compiled_solver_free() whatever it returns. */
Build compiled_solver_build(CompiledSolver *solver, const char *path, Text *error);

/** Removes the executable and all that it left. A Ctrl-C since the build takes effect here. */
void compiled_solver_free(CompiledSolver *solver);

/** Limits that no honest solver of this game comes near, and that a runaway soon reaches. */
SolverLimits solver_limits_for(const Game *game);

/** Plays `count` jobs in order, up to and including the first in which solve() does not return. */
bool compiled_solver_play(CompiledSolver *solver, const SolverJob *jobs, int count, Text *error);

/** The run of the job at `index`, named after the file. Call recording_free() whatever happens. */
bool compiled_solver_recording(const CompiledSolver *solver, int index, const Game *game,
                               Recording *recording, Text *error);

/**
 * Gives the run of the job at `index` the solver's own variables, as its Memory.
 *
 * This builds the solver again with the recorder of programs, and plays that job again. The run is
 * left as it is if there is no recorder, if the run is very long, or if the solver does not make
 * the same reports the second time.
 * @return Whether the run has its variables.
 */
bool compiled_solver_add_variables(const CompiledSolver *solver, int index, Recording *recording);

/** The start of what the solver printed in the job at `index`, for the caller to free; or NULL. */
char *compiled_solver_printed(const CompiledSolver *solver, int index);

#endif
