#include "support/oracle.h"

#include <stdlib.h>

static bool has_line(const bool *marked, int side) {
    for (int a = 0; a < side; a++) {
        int across = 0;
        int down = 0;
        for (int b = 0; b < side; b++) {
            across += marked[a * side + b];
            down += marked[b * side + a];
        }
        if (across == side || down == side) {
            return true;
        }
    }
    return false;
}

/* Marks a number, and returns the sum of what is left. */
static long long mark(const int *cells, bool *marked, int area, int number) {
    long long sum = 0;
    for (int cell = 0; cell < area; cell++) {
        marked[cell] |= cells[cell] == number;
        sum += marked[cell] ? 0 : cells[cell];
    }
    return sum;
}

void assert_ranking(const Game *game, const Winner *winners, int count) {
    int area = game->side * game->side;
    bool *marks = calloc((size_t)game->board_count, area * sizeof *marks);
    int rank = 0;
    for (int turn = 1; turn <= game->draw_count; turn++) {
        int number = game->draws[turn - 1];
        for (int b = 0; b < game->board_count; b++) {
            bool *marked = marks + b * area;
            if (has_line(marked, game->side)) {
                continue;
            }
            long long sum = mark(game->cells + b * area, marked, area, number);
            if (has_line(marked, game->side)) {
                assert_true(rank < count);
                assert_same_winner(winners[rank++], (Winner){b + 1, turn, number, sum * number});
            }
        }
    }
    assert_int_equal(rank, count);
    free(marks);
}

void assert_same_winner(Winner got, Winner expected) {
    assert_int_equal(got.board, expected.board);
    assert_int_equal(got.turn, expected.turn);
    assert_int_equal(got.number, expected.number);
    assert_int_equal(got.score, expected.score);
}

void assert_same_game(const Game *got, const Game *expected) {
    assert_int_equal(got->side, expected->side);
    assert_int_equal(got->draw_count, expected->draw_count);
    assert_int_equal(got->board_count, expected->board_count);
    assert_int_equal(got->number_limit, expected->number_limit);
    assert_memory_equal(got->draws, expected->draws, sizeof(int) * got->draw_count);
    assert_memory_equal(got->cells, expected->cells,
                        sizeof(int) * got->board_count * game_area(got));
}
