/**
 * @file
 * The runner. It calls a solver, owns its memory, hands out the draws and halts it if it must.
 */
#ifndef BINGO_RUN_H
#define BINGO_RUN_H

#include "base/text.h"
#include "trace/bingo.h"
#include "trace/event.h"

/** How many events a run may have, unless the user says otherwise. */
enum { DEFAULT_MAX_EVENTS = 20000000 };

/** The type of solve(). */
typedef void SolveFunction(Run *run, const Game *game);

/** Who hears of a run. Either function may be NULL, and halts the run by returning false. */
typedef struct {
    bool (*on_event)(void *context, const Event *event); /**< Without it, recording is off. */
    bool (*on_turn)(void *context, int turn);            /**< Called at every draw. */
    void *context;                                       /**< Passed to both. */
    int max_events; /**< The run is halted at one more; 0 means `DEFAULT_MAX_EVENTS`. */
} Listener;

/** What came of a run. */
typedef struct {
    Halt halt;        /**< Why the solver did not return, if it did not. */
    int halt_line;    /**< The source line that it had reached then. */
    Text note;        /**< More about the halt, or nothing. */
    int steps;        /**< How many events the listener was given, a final halt included. */
    Winner first;     /**< The answer to part 1. */
    Winner last;      /**< The answer to part 2. */
    Winner *winners;  /**< By rank, the wins of the last pass that sought more than the first. */
    int winner_count; /**< How many of those there are. */
} Outcome;

/** Runs a solver to its end or its halt. `listener` may be NULL. Call outcome_free() after. */
void run_solver(SolveFunction *function, const Game *game, const Listener *listener,
                Outcome *outcome);

/** Frees the winners. */
void outcome_free(Outcome *outcome);

#endif
