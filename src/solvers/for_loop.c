/* for-loop: nested loops over a working copy of the boards, in one pass
 * for both parts. A marked cell is overwritten with a marker. */
#include <string.h>

#include "bingo.h"

/* No board holds a negative number. 0 would not do: boards hold it. */
enum { MARKED = -1 };

/* Whether `side` cells are all marked: the one at `start`, and those
 * that follow it `stride` apart. */
static bool is_full(const int *start, int stride, int side) {
    for (int k = 0; k < side; k++) {
        if (start[k * stride] != MARKED) {
            return false;
        }
    }
    return true;
}

/* Marks `number` on board b. Only the row and the column of a new mark
 * can have filled up, so it returns whether one of those did. */
static bool mark(Run *run, int b, int *cells, int side, int number) {
    bool full = false;
    for (int cell = 0; cell < side * side; cell++) {
        if (cells[cell] == number) {
            TRACE_MARK(run, b, cell, cells[cell] = MARKED);
            int row = cell / side;
            int column = cell % side;
            bool row_full = is_full(&cells[row * side], 1, side);
            if (TRACE_ROW(run, b, row, row_full)) {
                full = true;
            }
            bool column_full = is_full(&cells[column], side, side);
            if (TRACE_COLUMN(run, b, column, column_full)) {
                full = true;
            }
        }
    }
    return full;
}

static long long unmarked_sum(const int *cells, int area) {
    long long sum = 0;
    for (int cell = 0; cell < area; cell++) {
        if (cells[cell] != MARKED) {
            sum += cells[cell];
        }
    }
    return sum;
}

void solve(Run *run, const Game *game) {
    int area = game_area(game);
    int count = game->board_count;
    int *copy = run_alloc(run, count, area * sizeof(int));
    memcpy(copy, game->cells, area * sizeof(int) * count);

    /* The winners list: an entry a board, all zeros until it wins. */
    Winner *winners = run_alloc(run, count, sizeof(Winner));
    Winner first = {0};
    Winner last = {0};
    int wins = 0;

    TRACE_PASS(run, GOAL_ALL);
    while (wins < count && draws_left(run)) {
        int number = TRACE_DRAW(run);
        for (int i = 0; i < count; i++) {
            int *cells = &copy[TRACE_VISIT(run, i, i) * area];
            if (TRACE_SKIP(run, i, winners[i].board != 0)) {
                continue;
            }
            if (mark(run, i, cells, game->side, number)) {
                long long sum = unmarked_sum(cells, area);
                winners[i] = TRACE_WIN(run, i, sum * number);
                if (wins == 0) {
                    first = winners[i];
                }
                last = winners[i];
                wins++;
            }
        }
    }
    TRACE_ANSWER(run, PART_FIRST, first);
    TRACE_ANSWER(run, PART_LAST, last);
}
