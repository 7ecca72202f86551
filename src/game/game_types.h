/**
 * @file
 * A game of bingo: its draws and its boards. Nothing that plays a game may change it.
 *
 * bingo.h shows this file to learners' solvers, so every name here is released.
 */
#ifndef BINGO_GAME_TYPES_H
#define BINGO_GAME_TYPES_H

#include <stddef.h>

/** The limits of a game. */
enum {
    MAX_NUMBER = 999999,            /**< Numbers run from 0 to this. */
    MIN_SIDE = 2,                   /**< The fewest rows of a board. */
    MAX_SIDE = 32,                  /**< The most rows of a board. */
    MAX_AREA = MAX_SIDE * MAX_SIDE, /**< The most cells of a board. */
    MAX_DRAWS = 1000000,            /**< The most draws of a game. */
    MAX_FILE_BYTES = 1 << 30        /**< The largest game file: 1 GiB. */
};

/** The draws and the boards. */
typedef struct {
    int side;         /**< Every board has this many rows, and as many columns. */
    int draw_count;   /**< The length of `draws`. */
    const int *draws; /**< The numbers, in the order they are drawn. */
    int board_count;  /**< How many boards there are. */
    const int *cells; /**< Every board's numbers, board after board and row after row. */
    int number_limit; /**< Every draw and cell is below this: the size of a table by number. */
} Game;

/** A board's win. All zeros, `(Winner){0}`, means that nobody won. */
typedef struct {
    int board;       /**< The board, counted from 1. */
    int turn;        /**< The turn, counted from 1. */
    int number;      /**< The number drawn on that turn. */
    long long score; /**< The sum of the board's unmarked numbers, times `number`. */
} Winner;

/** How many cells one board has. */
static inline int game_area(const Game *game) {
    return game->side * game->side;
}

/** The cells of the board at `index`, counted from 0, row after row. */
static inline const int *game_board(const Game *game, int index) {
    return game->cells + (size_t)index * (size_t)game_area(game);
}

#endif
