/**
 * @file
 * From the name of a pitfall to it, and to a game that shows it. What fails here has complained.
 */
#ifndef BINGO_LOAD_PITFALL_H
#define BINGO_LOAD_PITFALL_H

#include "solvers/solver.h"

/** The pitfall of this name; or NULL, also for a version that is right. */
const Solver *load_pitfall(const char *name);

/** Finds the game of a seed that shows a pitfall, for game_free(). */
bool load_pitfall_game(const Solver *pitfall, long long seed, Game *game);

#endif
