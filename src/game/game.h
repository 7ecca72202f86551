/**
 * @file
 * Making and freeing games.
 */
#ifndef BINGO_GAME_H
#define BINGO_GAME_H

#include "game/game_types.h"

/** Makes a game of two arrays, which it points to and does not copy. */
Game game_of(int side, const int *draws, int draw_count, const int *cells, int board_count);

/** Frees the arrays of a game that was parsed, generated or loaded, and empties it. */
void game_free(Game *game);

#endif
