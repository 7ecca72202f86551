/* closed-form: no game is played. A row or column is full at the draw of
 * its latest cell, and a board wins at its earliest row or column. */
#include "bingo.h"

static int min(int a, int b) {
    if (a < b) {
        return a;
    }
    return b;
}

/* For each number, where it first stands in the draws. A number that is
 * never drawn gets draw_count, which is later than every draw. */
static const int *time_numbers(Run *run, const Game *game) {
    int *when = run_alloc(run, game->number_limit, sizeof(int));
    for (int number = 0; number < game->number_limit; number++) {
        when[number] = game->draw_count;
    }
    for (int t = 0; t < game->draw_count; t++) {
        int number = TRACE_PEEK(run, t);
        when[number] = min(when[number], t);
    }
    return when;
}

/* When the last of `side` cells is drawn: the one at `start`, and those
 * that follow it `stride` apart. */
static int latest(const int *when, const int *start, int stride,
                  int side) {
    int t = 0;
    for (int k = 0; k < side; k++) {
        int number = start[k * stride];
        if (when[number] > t) {
            t = when[number];
        }
    }
    return t;
}

/* The score of board b, if it wins with the draw at t. */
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
    Winner first = {0};
    Winner last = {0};

    TRACE_PASS(run, GOAL_ALL);
    const int *when = time_numbers(run, game);
    for (int i = 0; i < game->board_count; i++) {
        const int *cells = game_board(game, TRACE_VISIT(run, i, i));
        int t = game->draw_count;
        for (int k = 0; k < side; k++) {
            int row = latest(when, &cells[k * side], 1, side);
            t = min(t, TRACE_ROW_AT(run, i, k, row));
            int column = latest(when, &cells[k], side, side);
            t = min(t, TRACE_COLUMN_AT(run, i, k, column));
        }
        if (TRACE_SKIP(run, i, t == game->draw_count)) {
            continue;
        }
        Winner winner = TRACE_WIN_AT(run, i, t, score(game, when, i, t));
        /* On a tie the earlier board ranks first: hence < and >=. */
        if (first.board == 0 || winner.turn < first.turn) {
            first = winner;
        }
        if (winner.turn >= last.turn) {
            last = winner;
        }
    }
    TRACE_ANSWER(run, PART_FIRST, first);
    TRACE_ANSWER(run, PART_LAST, last);
}
