/**
 * @file
 * Checking a learner's file against an exercise, by its results on many games.
 */
#ifndef BINGO_GRADE_H
#define BINGO_GRADE_H

#include "exercises/exercise.h"
#include "referee/referee.h"

/** What came of a check. All that follows `summary` is about the first game that failed. */
typedef struct {
    bool passed;              /**< Every game went right. */
    int games;                /**< How many were played, a failing one included. */
    char *messages;           /**< The compiler's errors or warnings, or NULL. */
    Text summary;             /**< What is wrong, in a few sentences. */
    Game game;                /**< The game; it has no boards if none was at fault. */
    Recording runs[MAX_RUNS]; /**< The learner's run, or the runs that a query was asked about. */
    int run_count;            /**< How many of those there are. */
    Fault fault;              /**< For a solver, the referee's finding. */
    char *printed;            /**< For a solver, what it printed, or NULL. */
    Text wanted_rows;         /**< For a query, the first of the right rows, as a table. */
    Text given_rows;          /**< For a query, the first of its rows. */
} Grade;

/**
 * Checks the file at `path`. Call grade_free() whatever it returns.
 * @return False, with `error` set, if no check could be made. A wrong file gives true.
 */
bool grade_file(Grade *grade, const Exercise *exercise, const char *path, Text *error);

/** grade_file() for a solver. */
bool grade_solver(Grade *grade, const Exercise *exercise, const char *path, Text *error);

/** grade_file() for a query. */
bool grade_query(Grade *grade, const Exercise *exercise, const char *path, Text *error);

/** Stores the game and its runs as a trace database, in place of any that was there. */
bool grade_store(const Grade *grade, const char *path, Text *error);

/** Frees the game and its runs, to go on to another. */
void grade_forget_game(Grade *grade);

/** Frees all that a grade holds. */
void grade_free(Grade *grade);

#endif
