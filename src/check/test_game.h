/**
 * @file
 * A game of at most the puzzle's size, held by value, so that a copy is a plain assignment.
 */
#ifndef BINGO_TEST_GAME_H
#define BINGO_TEST_GAME_H

#include "check/faulty_solver.h"
#include "game/rules.h"

/** The puzzle's size. */
enum { DEAL_SIDE = 5, DEAL_AREA = 25, DEAL_BOARDS = 100, DEAL_DRAWS = 100 };

/** The least answer of a fair game: above it, an answer is unlike a draw, a turn or a board. */
enum { LEAST_ANSWER = 1000 };

/** A game. */
typedef struct {
    int draw_count;                     /**< How many of `draws` are in use. */
    int draws[DEAL_DRAWS];              /**< The draws. */
    int board_count;                    /**< How many of `boards` are in use. */
    int boards[DEAL_BOARDS][DEAL_AREA]; /**< The boards. */
} Deal;

/** How a game's file ends its lines, and how it ends. */
typedef enum {
    SPELT_AS_USUAL,       /**< Line feeds, and one at the end. */
    SPELT_WITHOUT_END,    /**< No final line feed. */
    SPELT_WITH_CRLF,      /**< As Windows does. */
    SPELT_WITH_BLANK_END, /**< A blank line after the last board. */
    SPELLING_COUNT        /**< How many spellings there are. */
} Spelling;

/** A game's file. */
typedef struct {
    char chars[12000]; /**< A C string. The largest, with CRLF, takes 8,491 bytes. */
} DealText;

/** The deal as a game, which points into it. */
Game deal_game(const Deal *deal);

/** The deal as a file. */
void deal_spell(const Deal *deal, Spelling spelling, DealText *text);

/** How the board at `index` wins; all zeros if it never does. */
Winner deal_winner(const Deal *deal, int index);

/** The first lane that is complete when one of the deal's winners wins. */
int deal_winning_lane(const Deal *deal, Winner winner);

/** The sum that its score is made of. */
long long deal_unmarked_sum(const Deal *deal, Winner winner);

/**
 * Finds the first and the last winner.
 * @return Whether the game is fair: every board wins, neither of those two is tied, and both
 *         score at least `LEAST_ANSWER`.
 */
bool deal_judge(const Deal *deal, Winner winners[PART_COUNT]);

#endif
