/**
 * @file
 * The games that a plain program is checked on, unless its exercise has cases of its own.
 *
 * They keep the promises of the puzzle: up to 100 boards of 5x5, from 10 to 100 draws, numbers
 * below 100, and none drawn twice or twice on a board. At least one board wins. All but the last
 * two are small, and each of those after the plain ones is aimed at one mistake.
 */
#ifndef BINGO_PROGRAM_GAMES_H
#define BINGO_PROGRAM_GAMES_H

#include "game/game.h"

/** How many games there are. */
enum { PROGRAM_GAME_COUNT = 20 };

/** The game at `index`, for game_free(). It is spared what the `AWKWARD_` bits `without` name. */
Game program_game(int index, unsigned without);

/** A sentence on what is special about that game, or NULL if nothing is. */
const char *program_game_remark(int index, unsigned without);

#endif
