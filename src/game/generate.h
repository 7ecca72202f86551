/**
 * @file
 * Random games. There are four times as many numbers as a board has cells, each is drawn once,
 * and no board holds one twice. With a side of 5 that gives the puzzle's 0 to 99.
 */
#ifndef BINGO_GENERATE_H
#define BINGO_GENERATE_H

#include "base/random.h"
#include "game/game.h"

/** Deals one game, a board at a time. */
typedef struct {
    Random random;           /**< The seeded stream. */
    int side;                /**< The side of the boards. */
    int count;               /**< How many numbers, and so draws, there are. */
    int draws[4 * MAX_AREA]; /**< The draws. */
    int pool[4 * MAX_AREA];  /**< The numbers, with the latest board at the front. */
} Generator;

/** Starts a game, and deals its draws. */
void generator_init(Generator *generator, uint64_t seed, int side);

/** Deals the next board. Its cells last until the next call. */
const int *generator_next(Generator *generator);

/** Deals a whole game, for game_free(). */
void game_generate(Game *game, uint64_t seed, int board_count, int side);

#endif
