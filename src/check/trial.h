/**
 * @file
 * One run of somebody's program on one game.
 */
#ifndef BINGO_TRIAL_H
#define BINGO_TRIAL_H

#include "check/output_numbers.h"
#include "check/test_game.h"
#include "workdir/workdir.h"

/** How a run went for one part. The wrong ones are in the order of how much they tell. */
typedef enum {
    SYMPTOM_NONE,    /**< It printed the right answer, and ended. */
    SYMPTOM_WRONG,   /**< It printed another number. */
    SYMPTOM_BLANK,   /**< It printed 0, -1 or no answer. */
    SYMPTOM_CRASHED, /**< It crashed without an answer. */
    SYMPTOM_FLOODED, /**< It was cut off for printing too much. */
    SYMPTOM_HUNG     /**< It was cut off at the deadline. */
} Symptom;

/** A program under test. */
typedef struct {
    Workdir workdir;   /**< Where it runs. */
    Spelling spelling; /**< How its games are written. */
    double seconds;    /**< How long it may take for one. */
    double slowest;    /**< The longest that it has taken for one that it finished, or 0. */
    /** Hears of progress, or is NULL. `task` is one string for as long as the task lasts. */
    void (*on_progress)(void *context, const char *task, int done, int total);
    void *context; /**< Passed to it. */
} Subject;

/** A run. */
typedef struct {
    Deal deal;                /**< The game. */
    Winner right[PART_COUNT]; /**< Its first and last winner. */
    Process process;          /**< How the program ended, and its output until that is dropped. */
    bool crashed;             /**< A signal ended it, or it left with a report of an error. */
    Readout readout;          /**< The numbers that it printed. */
} Trial;

/** Runs the program. If the workdir is or gets broken the trial is empty. Call trial_free() after.
 */
void trial_run(Trial *trial, Subject *subject, const Deal *deal, Spelling spelling, double seconds);

/** A copy that owns no memory: the game and how the run ended, without output or readout. */
Trial trial_summary(const Trial *trial);

/** Frees the output, which may be large, and keeps the readout. */
void trial_drop_output(Trial *trial);

/** Frees all that a trial holds. */
void trial_free(Trial *trial);

/** Whether the program had to be stopped. */
bool trial_cut_off(const Trial *trial);

/** The number at a place, or ::NO_ANSWER. */
long long trial_answer(const Trial *trial, Place place);

/** How the run went for a part whose answer stands at `place`. */
Symptom trial_symptom(const Trial *trial, int part, Place place);

/** A shorter deadline, for runs that may well hang and on which no pass depends. */
double subject_patience(const Subject *subject);

/** Tells the listener, if there is one, of progress. */
void subject_report(const Subject *subject, const char *task, int done, int total);

#endif
