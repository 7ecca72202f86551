/**
 * @file
 * Running a learner's program once, and recording it line by line.
 *
 * The run ends at the program's first memory error, use of an unset value or arithmetic fault.
 * That is then the first Finding of the recording's Memory, and leaks and the compiler's warnings
 * are its remarks. However the run ends, every step up to there is kept.
 */
#ifndef BINGO_RECORD_PROGRAM_H
#define BINGO_RECORD_PROGRAM_H

#include "learner/activity.h"
#include "learner/c_program.h"
#include "trace/recording.h"

/** The limits of a recorded program, unless a RecordPlan says otherwise. */
enum {
    DEFAULT_PROGRAM_STEPS = 5000000, /**< Steps. */
    DEFAULT_PROGRAM_SECONDS = 10     /**< Its own time, without the time taken to record it. */
};

/** How to run a program. Zeros are the defaults. The strings are borrowed. */
typedef struct {
    const char *game;             /**< A game file's text; or NULL to pass on our own input. */
    const char *const *inputs;    /**< More paths at which to offer the game, then NULL; or NULL. */
    const char *const *arguments; /**< Then NULL; or NULL. `{}` is the game's file. */
    bool is_alone;                /**< It runs among its own files only: see WorkdirPlan::only. */
    int max_steps;                /**< The most steps. If 0, a run that repeats is halted too. */
    double seconds;               /**< The most time. */
    bool keeps_activity;          /**< RecordedRun::activity is wanted. */
    bool echoes;                  /**< What it prints goes to our standard error, as it comes. */
} RecordPlan;

/** What came of a run. */
typedef struct {
    Recording recording;   /**< Its steps, with a Memory that is indexed. */
    ActivityLog *activity; /**< All that it did, if that was asked for; or NULL. */
    char *out;             /**< What it printed on standard output, with spaces for zero bytes. */
    char *other_input; /**< A game file of its own that it read in place of the game, or NULL. */
} RecordedRun;

/**
 * Records one run of a program, after c_program_build_recorded(), in a copy of its files.
 * @return False, with `error` set, only for a failure that is not the program's. Call
 *         recorded_run_free() either way.
 */
bool record_program(const CProgram *program, const RecordPlan *plan, RecordedRun *run, Text *error);

/** Frees all that a run holds. To keep its recording, move that out and leave zeros. */
void recorded_run_free(RecordedRun *run);

#endif
