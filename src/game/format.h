/**
 * @file
 * A game as the text of the usual game file: the parser in reverse.
 */
#ifndef BINGO_FORMAT_H
#define BINGO_FORMAT_H

#include "game/game.h"

/** The most bytes that one number takes, with its separator. */
enum { FORMAT_NUMBER_BYTES = 7 };

/** How many digits the numbers below `number_limit` need. */
int format_width(int number_limit);

/** Writes the line of draws at `out`, without a terminator. Returns its end. */
char *format_draws(char *out, const int *draws, int count);

/** Writes a blank line and a board at `out`, each number `width` wide. Returns its end. */
char *format_board(char *out, const int *cells, int side, int width);

/** A whole game as a string for the caller to free. */
char *format_game(const Game *game);

#endif
