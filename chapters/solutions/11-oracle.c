/* A second opinion: a solution. */
#include "bingo.h"

static bool has_line(const bool *marked, int side) {
    for (int k = 0; k < side; k++) {
        int across = 0;
        int down = 0;
        for (int j = 0; j < side; j++) {
            if (marked[k * side + j]) {
                across++;
            }
            if (marked[j * side + k]) {
                down++;
            }
        }
        if (across == side || down == side) {
            return true;
        }
    }
    return false;
}

static long long unmarked_sum(const int *numbers, const bool *marked,
                              int area) {
    long long sum = 0;
    for (int cell = 0; cell < area; cell++) {
        if (!marked[cell]) {
            sum += numbers[cell];
        }
    }
    return sum;
}

void solve(Run *run, const Game *game) {
    int area = game_area(game);
    bool *marks = run_alloc(run, game->board_count, area * sizeof(bool));
    bool *won = run_alloc(run, game->board_count, sizeof(bool));
    Winner first = {0};
    Winner last = {0};

    TRACE_PASS(run, GOAL_ALL);
    while (draws_left(run)) {
        int number = TRACE_DRAW(run);
        for (int b = 0; b < game->board_count; b++) {
            const int *numbers = game_board(game, b);
            bool *marked = &marks[b * area];
            for (int cell = 0; cell < area; cell++) {
                if (numbers[cell] == number && !marked[cell]) {
                    TRACE_MARK(run, b, cell, marked[cell] = true);
                }
            }
            if (!won[b] && has_line(marked, game->side)) {
                won[b] = true;
                long long sum = unmarked_sum(numbers, marked, area);
                last = TRACE_WIN(run, b, sum * number);
                if (first.board == 0) {
                    first = last;
                }
            }
        }
    }
    TRACE_ANSWER(run, PART_FIRST, first);
    TRACE_ANSWER(run, PART_LAST, last);
}
