/**
 * @file
 * A game that shows a pitfall going wrong, and is small enough to trace on paper.
 */
#ifndef BINGO_PITFALL_GAME_H
#define BINGO_PITFALL_GAME_H

#include <stdint.h>

#include "solvers/solver.h"

/** How many steps the pitfall takes on such a game. */
enum {
    MIN_PAPER_STEPS = 55, /**< At least. */
    MAX_PAPER_STEPS = 90  /**< At most. */
};

/**
 * Finds a game, the same for a seed on every platform, on which a pitfall has a fault. If the
 * pitfall can change an answer, it does so on this game. No two boards win on the same turn.
 * @return Whether one was found. If so, `game` is for game_free().
 */
bool pitfall_game(const Solver *pitfall, uint64_t seed, Game *game);

#endif
