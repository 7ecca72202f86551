/* No game at all: a solution. */
#include "bingo.h"

/* Sets when[number], for every number below game->number_limit, to the
 * time at which it is marked. A number may be drawn more than once. */
static void time_numbers(Run *run, const Game *game, int *when) {
    for (int number = 0; number < game->number_limit; number++) {
        when[number] = game->draw_count;
    }
    for (int t = 0; t < game->draw_count; t++) {
        int number = TRACE_PEEK(run, t); /* It is game->draws[t]. */
        if (t < when[number]) {
            when[number] = t;
        }
    }
}

/* When a row or a column is full. Its numbers are cell[0], cell[stride]
 * and so on, `side` of them. */
static int line_time(const int *when, const int *cell, int stride,
                     int side) {
    int latest = 0;
    for (int k = 0; k < side; k++) {
        int t = when[cell[k * stride]];
        if (t > latest) {
            latest = t;
        }
    }
    return latest;
}

/* When a board wins, given the times of its `count` rows and columns. */
static int board_time(const int *times, int count) {
    int earliest = times[0];
    for (int k = 1; k < count; k++) {
        if (times[k] < earliest) {
            earliest = times[k];
        }
    }
    return earliest;
}

/* Nothing below needs a change. */

static long long score(const Game *game, const int *when, int b, int t) {
    const int *cells = game_board(game, b);
    long long sum = 0;
    for (int cell = 0; cell < game_area(game); cell++) {
        if (when[cells[cell]] > t) {
            sum += cells[cell];
        }
    }
    return sum * game->draws[t];
}

void solve(Run *run, const Game *game) {
    int side = game->side;
    int *when = run_alloc(run, game->number_limit, sizeof(int));
    int *times = run_alloc(run, 2 * side, sizeof(int));
    Winner first = {0};
    Winner last = {0};

    TRACE_PASS(run, GOAL_ALL);
    time_numbers(run, game, when);
    for (int b = 0; b < game->board_count; b++) {
        const int *cells = game_board(game, TRACE_VISIT(run, b, b));
        for (int k = 0; k < side; k++) {
            int row = line_time(when, &cells[k * side], 1, side);
            times[k] = TRACE_ROW_AT(run, b, k, row);
            int column = line_time(when, &cells[k], side, side);
            times[side + k] = TRACE_COLUMN_AT(run, b, k, column);
        }
        int t = board_time(times, 2 * side);
        if (TRACE_SKIP(run, b, t == game->draw_count)) {
            continue; /* This board never wins. */
        }
        Winner win = TRACE_WIN_AT(run, b, t, score(game, when, b, t));
        if (first.board == 0 || win.turn < first.turn) {
            first = win;
        }
        if (win.turn >= last.turn) {
            last = win;
        }
    }
    TRACE_ANSWER(run, PART_FIRST, first);
    TRACE_ANSWER(run, PART_LAST, last);
}
