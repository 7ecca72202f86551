/**
 * @file
 * Included before a solver whose variables are recorded. The runtime has no hooks, so a Winner that
 * it wrote straight into a variable would seem never to have been set. Here it is copied there.
 */
#ifndef BINGO_SEEN_RESULTS_H
#define BINGO_SEEN_RESULTS_H

#include "trace/bingo.h"

/** Gives its argument. */
static inline Winner bingo_seen(Winner winner) {
    return winner;
}

/** @cond */
#define bingo_win(...) bingo_seen(bingo_win(__VA_ARGS__))
#define bingo_win_at(...) bingo_seen(bingo_win_at(__VA_ARGS__))
/** @endcond */

#endif
