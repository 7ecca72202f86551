/**
 * @file
 * What came of checking a learner's file against an exercise. assess.h does the checking.
 */
#ifndef BINGO_ASSESSMENT_H
#define BINGO_ASSESSMENT_H

#include "exercises/exercise.h"
#include "exercises/output_clues.h"
#include "trace/findings.h"
#include "trace/recording.h"

/** A function of the learner's that did wrong when it was tried alone. */
typedef struct {
    Text story;    /**< The call and what came of it. It is empty if nothing did wrong. */
    int line;      /**< The line on which the function starts or crashed, or 0. */
    Text code;     /**< The text of that line. */
    char *printed; /**< What the function printed in that call, or NULL. */
} ProbeFinding;

/** The result of a check. All that follows `probe` is about the first game or case that failed. */
typedef struct {
    bool passed;              /**< Everything went right. */
    bool was_rejected;        /**< The file does not compile, or is SQL that does not run. */
    int games;                /**< How many games or cases were tried, a failing one included. */
    char *messages;           /**< The compiler's errors or warnings, or NULL. */
    Text summary;             /**< What is wrong, in a few sentences. */
    ProbeFinding probe;       /**< For a solver, what the exercise's probe found. */
    bool has_failure;         /**< One game or case is at fault, and the fields below are in use. */
    Game game;                /**< The game. It has no boards if the case is no game. */
    const char *remark;       /**< What is special about that game, or NULL. */
    char *input;              /**< For a program, what it was given to read. */
    bool was_stopped;         /**< For a program, it ran or printed for too long. */
    char *wanted;             /**< For a program or a query, the right result; or else NULL. */
    char *given;              /**< Its result. For a solver, what it printed. It may be NULL. */
    char *errors;             /**< For a program, what it printed on standard error, or NULL. */
    Recording runs[MAX_RUNS]; /**< The learner's run, or the runs that a query was asked about. */
    int run_count;            /**< How many of those there are. */
    Text no_replay;           /**< Why a program has no run. */
    Findings findings;        /**< The faults of the learner's run. */
    bool shows_output_only;   /**< All that was found in a program's run is its wrong output. */
    WrongWord wrong_word;     /**< If so, where that output came from. */
} Assessment;

/** The step at which a replay of the failure should open, or 0 for the start. */
int assessment_step(const Assessment *assessment);

/**
 * Stores the game and the runs as a trace database, in place of any trace database at `path`.
 * It needs at least one run.
 */
bool assessment_store(const Assessment *assessment, const char *path, Text *error);

/** Frees all that is about one game or case, to go on to another. */
void assessment_forget_case(Assessment *assessment);

/** Frees all that an assessment holds. */
void assessment_free(Assessment *assessment);

#endif
