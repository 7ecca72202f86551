/* Row and column: a solution. */
#include <string.h>

#include "bingo.h"

enum { MARKED = -1 };

static int row_of(int cell, int side) {
    return cell / side;
}

static int column_of(int cell, int side) {
    return cell % side;
}

static int cell_at(int row, int column, int side) {
    return row * side + column;
}

/* Nothing below needs a change. */

/* Marks `number` on board b. Only the row and the column of a new mark
 * can have filled up, so it returns whether one of those did. */
static bool mark(Run *run, int b, int *cells, int side, int number) {
    bool full = false;
    for (int cell = 0; cell < side * side; cell++) {
        if (cells[cell] == number) {
            TRACE_MARK(run, b, cell, cells[cell] = MARKED);
            int row = row_of(cell, side);
            int column = column_of(cell, side);
            bool across = true;
            bool down = true;
            for (int k = 0; k < side; k++) {
                if (cells[cell_at(row, k, side)] != MARKED) {
                    across = false;
                }
                if (cells[cell_at(k, column, side)] != MARKED) {
                    down = false;
                }
            }
            if (TRACE_ROW(run, b, row, across)) {
                full = true;
            }
            if (TRACE_COLUMN(run, b, column, down)) {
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
    int *copy = run_alloc(run, game->board_count, area * sizeof(int));
    memcpy(copy, game->cells, area * sizeof(int) * game->board_count);

    TRACE_PASS(run, GOAL_FIRST);
    while (draws_left(run)) {
        int number = TRACE_DRAW(run);
        for (int b = 0; b < game->board_count; b++) {
            int *cells = &copy[TRACE_VISIT(run, b, b) * area];
            if (mark(run, b, cells, game->side, number)) {
                long long score = unmarked_sum(cells, area) * number;
                Winner winner = TRACE_WIN(run, b, score);
                TRACE_ANSWER(run, PART_FIRST, winner);
                return;
            }
        }
    }
}
