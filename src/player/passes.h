/**
 * @file
 * The passes of two solvers' runs: which belong together, and where their marks first part.
 */
#ifndef BINGO_PASSES_H
#define BINGO_PASSES_H

#include "base/array.h"
#include "trace/bingo.h"
#include "trace/recording.h"

/** Where the passes of a run start. */
typedef struct {
    const Recording *recording;      /**< Borrowed. */
    Numbers steps;                   /**< The step that starts each. */
    int first_by_goal[GOAL_ALL + 1]; /**< The step that starts the first with each goal, or 0. */
} Passes;

/** Finds the passes of a run. */
void passes_init(Passes *passes, const Recording *recording);

/** Frees the list. */
void passes_free(Passes *passes);

/** The step that starts the pass most like one with this goal and number, or 0 if there is none. */
int passes_match(const Passes *passes, Goal goal, int number);

/**
 * The last step of the first turn of `run` that leaves its marks different from those of `other`,
 * or else its last step. Marks on a board that has won in both do not count.
 */
int parting_step(const Game *game, const Recording *run, const Recording *other);

#endif
