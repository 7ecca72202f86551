/**
 * @file
 * The runner's state, which runner.c and recorder.c share and a solver never sees.
 */
#ifndef BINGO_RUNNER_H
#define BINGO_RUNNER_H

#include "trace/escape.h"
#include "trace/run.h"

/** A run in progress. */
typedef struct {
    Run run;                /**< First, so that a solver's `Run *` points to the whole. */
    SolveFunction *solve;   /**< The solver. */
    const Game *game;       /**< Its game. */
    Listener listener;      /**< Who hears of its events. */
    Outcome *outcome;       /**< Filled in as it goes. */
    Escape escape;          /**< The way out of the solver. */
    void **blocks;          /**< What run_alloc() has given out. */
    size_t block_count;     /**< How many blocks that is. */
    size_t block_capacity;  /**< The room in `blocks`. */
    size_t winner_capacity; /**< The room in the outcome's winners. */
    bool keeps_wins;        /**< This pass's wins go into the outcome. */
    int drawn;              /**< How many draws this pass has taken. */
    int pass;               /**< The current pass. */
    int turn;               /**< The current turn. */
    int index;              /**< The loop's index, as last reported in this turn. */
    int line;               /**< The line of the latest report. */
} Runner;

/** Stops the solver, and returns from run_solver(). */
_Noreturn static inline void runner_halt(Runner *runner, Halt halt) {
    runner->outcome->halt = halt;
    runner->outcome->halt_line = runner->line;
    escape_now(&runner->escape);
}

#endif
