/**
 * @file
 * What `bingo solve` has found, and how it is printed.
 */
#ifndef BINGO_SOLUTION_REPORT_H
#define BINGO_SOLUTION_REPORT_H

#include "game/standings.h"
#include "solvers/solver.h"

/** What the user asked for. */
typedef struct {
    const Solver *solver; /**< The solver to run, or NULL for the tuned path. */
    int nth;              /**< The rank that is wanted, or 0. */
    bool all;             /**< Every winner is wanted. */
    bool json;            /**< As JSON, which shows no boards. */
} SolveRequest;

/** The answer. A solver's winners are its own, right or wrong. */
typedef struct {
    SolveRequest request; /**< What was asked. */
    Standings standings;  /**< The result by the rules; sorted if the tuned path gives all. */
    Outcome outcome;      /**< The solver's run, if there was one. */
    int winner_count;     /**< How many boards won. */
    Placing first;        /**< The first winner. */
    Placing last;         /**< The last. */
    Placing nth;          /**< The one of the rank that is wanted. */
    Winner right_nth;     /**< With a solver, the one that the rules give that rank. */
    bool lacks_nth;       /**< The cells of `nth` could not be read again. */
} Solution;

/** Prints the answer, in words and boards or as JSON. */
void print_solution(const Solution *solution);

#endif
