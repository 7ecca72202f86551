/**
 * @file
 * The games that a solver or a query is checked on. They are always the same, and run from small
 * and plain to large and awkward, so that the first one to fail is easy to follow.
 *
 * Each function gives a game for game_free(). Its `without` holds the `AWKWARD_` bits of what the
 * game must not have. This file needs only the C library.
 */
#ifndef BINGO_EXERCISE_GAMES_H
#define BINGO_EXERCISE_GAMES_H

#include "game/game.h"

/** How many games there are. */
enum {
    SOLVER_GAME_COUNT = 100, /**< For a solver. Their numbers are below 100. */
    QUERY_GAME_COUNT = 8     /**< For a query. */
};

/** The game for a solver at `index`, which is below ::SOLVER_GAME_COUNT. */
Game solver_game(int index, unsigned without);

/** The game for a query at `index`, which is below ::QUERY_GAME_COUNT. */
Game query_game(int index, unsigned without);

/** A small plain game in which `number` is on the first winner's board, and still unmarked. */
Game game_with_unmarked(int number);

/** Frees a game of numbers below 100, and gives the same game with numbers near `MAX_NUMBER`. */
Game game_enlarge(Game *game);

#endif
