/**
 * @file
 * Boards as text on standard output. Every command that prints a board does it through this file.
 *
 * For a whole game call print_game_boards(), and for a winner print_board_at_turn(). For anything
 * else fill in a BoardPicture for each board, and call print_board_pictures().
 */
#ifndef BINGO_BOARD_H
#define BINGO_BOARD_H

#include <stdbool.h>

#include "game/rules.h"

/** How a cell is printed. */
typedef enum {
    PRINTED_PLAIN,   /**< `12` */
    PRINTED_MARKED,  /**< `[12]` */
    PRINTED_WINNING, /**< `[12]`, in the colour of a full row or column. */
    PRINTED_CARRIED, /**< `(12)`: marked before this pass began. */
    PRINTED_LOST     /**< `!12!`: drawn, and left unmarked. */
} PrintedCell;

/** One board to print. Set `cells`; whatever else is left zero is not printed. */
typedef struct {
    const int *cells;                 /**< Its numbers, row after row. Borrowed. */
    char title[32];                   /**< A line above the board, in ASCII. */
    char status[48];                  /**< A second line above the board, in ASCII. */
    PrintedCell looks[MAX_AREA];      /**< By cell. */
    bool is_starred[MAX_AREA];        /**< By cell: a `*` follows the number. */
    bool is_pointed_at[2 * MAX_SIDE]; /**< By lane: an arrow names it. For a board on its own. */
} BoardPicture;

/** What the boards of one printout share. */
typedef struct {
    int side;       /**< The rows of a board. */
    int digits;     /**< The width of the widest number: see format_width(). */
    int indent;     /**< The spaces before each line. */
    bool has_marks; /**< Leave room for brackets. Without it, BoardPicture::looks is ignored. */
    bool has_stars; /**< Leave room for stars. Without it, BoardPicture::is_starred is ignored. */
} BoardFormat;

/** How many boards fit side by side in 80 columns; at least 1. */
int boards_across(BoardFormat format);

/** Prints boards side by side, as many to a line as fit, with a blank line before each row. */
void print_board_pictures(const BoardPicture *pictures, int count, BoardFormat format);

/** Prints every board of a game under its name, unmarked, as print_board_pictures() does. */
void print_game_boards(const Game *game, int indent);

/** Prints a blank line and one unmarked board, which can be pasted into a game file. */
void print_plain_board(const int *cells, int side, int indent);

/** Prints a blank line and a board as the rules mark it by `turn`, with each full lane named. */
void print_board_at_turn(const Timetable *table, const int *cells, int side, int turn);

#endif
