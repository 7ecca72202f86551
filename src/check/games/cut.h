/**
 * @file
 * Games that are cut from a larger one. Each function returns a new game for game_free(), with the
 * `number_limit` of the old, so that its columns are written as wide as before.
 */
#ifndef BINGO_CUT_H
#define BINGO_CUT_H

#include "check/games/test_game.h"

/** What is taken out of a game. */
typedef enum { CUT_BOARDS, CUT_DRAWS } CutItems;

/** How many boards, or draws, a game has. */
int cut_item_count(const Game *game, CutItems items);

/** The game without the boards, or draws, whose indices run from `start` up to `end`. */
Game cut_range(const Game *game, CutItems items, int start, int end);

/**
 * How many boards or draws are spare. A board is spare if it wins neither first nor last, and a
 * draw if it is on no board's winning lane.
 */
int cut_spare_count(const Game *game, CutItems items);

/** The game with only those spare boards or draws that are numbered from `start` up to `end`. */
Game cut_spares(const Game *game, CutItems items, int start, int end);

/**
 * The game with seven boards at most, chosen to keep its character: the first and the last of the
 * file, the first two winners and the last three. Its right answers are those of the whole game.
 */
Game cut_excerpt(const Game *game);

/** The game without the draw at index `gone`. Boards that had it get the draw at `kept` instead. */
Game cut_by_merging(const Game *game, int gone, int kept);

#endif
