/* A second opinion: a solution. */
#include "bingo.h"

static bool has_line(const bool *marked, int side) {
    for (int k = 0; k < side; k++) {
        int across = 0;
        int down = 0;
        for (int j = 0; j < side; j++) {
            across += marked[k * side + j];
            down += marked[j * side + k];
        }
        if (across == side || down == side) {
            return true;
        }
    }
    return false;
}

/* Marks `number` on board b, and returns the sum of what is unmarked. */
static long long mark(Run *run, const Game *game, int b, bool *marked,
                      int number) {
    const int *numbers = game_board(game, b);
    long long sum = 0;
    for (int cell = 0; cell < game_area(game); cell++) {
        if (numbers[cell] == number && !marked[cell]) {
            TRACE_MARK(run, b, cell, marked[cell] = true);
        }
        sum += marked[cell] ? 0 : numbers[cell];
    }
    return sum;
}

void solve(Run *run, const Game *game) {
    Winner first = {0};
    Winner last = {0};
    TRACE_PASS(run, GOAL_ALL);

    bool *marks =
        run_alloc(run, game->board_count, game_area(game) * sizeof(bool));
    bool *won = run_alloc(run, game->board_count, sizeof(bool));
    while (draws_left(run)) {
        int number = TRACE_DRAW(run);
        for (int b = 0; b < game->board_count; b++) {
            bool *marked = &marks[b * game_area(game)];
            long long sum = mark(run, game, b, marked, number);
            if (!won[b] && has_line(marked, game->side)) {
                won[b] = true;
                last = TRACE_WIN(run, b, sum * number);
                first = first.board ? first : last;
            }
        }
    }

    TRACE_ANSWER(run, PART_FIRST, first);
    TRACE_ANSWER(run, PART_LAST, last);
}
