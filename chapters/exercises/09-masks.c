/* Rows and columns as masks (fill in).
 *
 * A board's marks are one 64-bit word, in which bit n stands for cell
 * n. A row or a column is a mask: a word with just its own cells set.
 * With a side of 3, and bit 0 on the right:
 *
 *       row 1     000 111 000
 *       column 0  001 001 001
 *
 * Fill in the three functions. They must work for sides of 2 to 8. */
#include "bingo.h"

static uint64_t row_mask(int row, int side) {
    return 0; /* TODO */
}

static uint64_t column_mask(int column, int side) {
    return 0; /* TODO */
}

/* Whether every bit of `mask` is set in `word`. Others may be set too. */
static bool covers(uint64_t word, uint64_t mask) {
    return false; /* TODO */
}

/* Nothing below needs a change. */

/* Marks `number` on board b, and returns whether that filled a line. */
static bool mark(Run *run, const Game *game, int b, uint64_t *word,
                 int number) {
    int side = game->side;
    bool full = false;
    for (int cell = 0; cell < side * side; cell++) {
        if (game_board(game, b)[cell] == number) {
            TRACE_BIT(run, b, cell, *word |= UINT64_C(1) << cell);
            uint64_t row = row_mask(cell / side, side);
            uint64_t down = column_mask(cell % side, side);
            if (TRACE_MASK(run, b, *word, row, covers(*word, row))) {
                full = true;
            }
            if (TRACE_MASK(run, b, *word, down, covers(*word, down))) {
                full = true;
            }
        }
    }
    return full;
}

static long long unmarked_sum(const Game *game, int b, uint64_t word) {
    long long sum = 0;
    for (int cell = 0; cell < game_area(game); cell++) {
        if ((word & (UINT64_C(1) << cell)) == 0) {
            sum += game_board(game, b)[cell];
        }
    }
    return sum;
}

void solve(Run *run, const Game *game) {
    uint64_t *words = run_alloc(run, game->board_count, sizeof(uint64_t));
    TRACE_PASS(run, GOAL_FIRST);
    while (draws_left(run)) {
        int number = TRACE_DRAW(run);
        for (int b = 0; b < game->board_count; b++) {
            uint64_t *word = &words[TRACE_VISIT(run, b, b)];
            if (mark(run, game, b, word, number)) {
                long long score = unmarked_sum(game, b, *word) * number;
                Winner winner = TRACE_WIN(run, b, score);
                TRACE_ANSWER(run, PART_FIRST, winner);
                return;
            }
        }
    }
}
