/**
 * @file
 * What `bingo solve` finds, by the tuned path or with a named solver, and how it is printed.
 */
#ifndef BINGO_SOLUTION_H
#define BINGO_SOLUTION_H

#include "cli/load.h"
#include "parse/fast/stream.h"

/** What the user asked. */
typedef struct {
    const Solver *solver; /**< The solver to run, or NULL for the tuned path. */
    Reader reader;        /**< The tuned path's reader. */
    int nth;              /**< The rank that is wanted, or 0. */
    bool all;             /**< Every winner is wanted. */
    bool json;            /**< As JSON, which shows no boards. */
} Question;

/** The answer. A solver's winners are its own, right or wrong. */
typedef struct {
    Question question;   /**< What was asked. */
    Standings standings; /**< The result by the rules. */
    Outcome outcome;     /**< The solver's run, if there was one. */
    int winner_count;    /**< How many boards won. */
    Placing first;       /**< The first winner. */
    Placing last;        /**< The last. */
    Placing nth;         /**< The one of the rank that is wanted. */
    bool lacks_nth;      /**< That one's cells could not be read again. */
} Solution;

/** Reads the game and answers the question, or complains. Call solution_free() either way. */
bool solution_find(Solution *solution, Question question, const Arguments *args);

/** Frees what a solution holds. */
void solution_free(Solution *solution);

/** The winner of a rank, counted from 1, if `nth` or `all` was asked; all zeros for nobody. */
Winner solution_winner(const Solution *solution, int rank);

/** Prints the answer, in words and boards or as JSON. */
void solution_print(const Solution *solution);

#endif
