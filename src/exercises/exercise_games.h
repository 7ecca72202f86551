/**
 * @file
 * The games that an exercise is checked on. They are always the same, and run from small and plain
 * to large and awkward, so that the first one to fail is easy to follow.
 */
#ifndef BINGO_EXERCISE_GAMES_H
#define BINGO_EXERCISE_GAMES_H

#include <stdbool.h>

#include "game/game.h"

/** How many games there are. */
enum { DRILL_COUNT = 100 };

/**
 * Deals one game, for game_free(). Returns false if memory ran out.
 * @param game Receives it.
 * @param index Which one, below `DRILL_COUNT`.
 * @param without The `AWKWARD_` bits of what it must not have.
 */
bool drill_deal(Game *game, int index, unsigned without);

#endif
