#include "game/rules.h"

#include <stdlib.h>

#include "base/allocate.h"

void timetable_init(Timetable *table, const int *draws, int draw_count) {
    int size = 1;
    for (int i = 0; i < draw_count; i++) {
        size = max_int(size, draws[i] + 1);
    }
    *table = (Timetable){draws, allocate((size_t)size + 1, sizeof(int)), size};
    for (int number = 0; number <= size; number++) {
        table->turns[number] = NEVER;
    }
    /* Backwards, so that a number drawn twice keeps its first turn. */
    for (int turn = draw_count; turn >= 1; turn--) {
        table->turns[draws[turn - 1]] = turn;
    }
}

void timetable_free(Timetable *table) {
    free(table->turns);
    *table = (Timetable){0};
}

int rules_lane_turn(const Timetable *table, const int *cells, int side, int lane) {
    int latest = 0;
    for (int k = 0; k < side; k++) {
        int turn = timetable_turn(table, cells[lane_cell(side, lane, k)]);
        latest = max_int(latest, turn);
    }
    return latest;
}

long long rules_unmarked_sum(const Timetable *table, const int *cells, int side, int turn) {
    long long sum = 0;
    for (int cell = 0; cell < side * side; cell++) {
        int unmarked = timetable_turn(table, cells[cell]) > turn; /* 1 or 0: no branch to guess. */
        sum += unmarked * cells[cell];
    }
    return sum;
}

int rules_winning_turn(const Timetable *table, const int *cells, int side) {
    int columns[MAX_SIDE]; /* The latest turn in each column so far. */
    int earliest = 0;      /* To start with, the turn that fills the first row. */
    for (int k = 0; k < side; k++) {
        columns[k] = timetable_turn(table, cells[k]);
        earliest = max_int(earliest, columns[k]);
    }
    for (int row = 1; row < side; row++) {
        int latest = 0;
        for (int k = 0; k < side; k++) {
            int turn = timetable_turn(table, cells[row * side + k]);
            latest = max_int(latest, turn);
            columns[k] = max_int(columns[k], turn);
        }
        earliest = min_int(earliest, latest);
    }
    for (int k = 0; k < side; k++) {
        earliest = min_int(earliest, columns[k]);
    }
    return earliest;
}

Winner rules_winner(const Timetable *table, const int *cells, int side, int board) {
    int earliest = rules_winning_turn(table, cells, side);
    if (earliest == NEVER) {
        return (Winner){0};
    }
    int number = table->draws[earliest - 1];
    return (Winner){board, earliest, number,
                    rules_unmarked_sum(table, cells, side, earliest) * number};
}

int winner_compare(const void *a, const void *b) {
    const Winner *left = a;
    const Winner *right = b;
    if (left->turn != right->turn) {
        return left->turn - right->turn;
    }
    return left->board - right->board;
}

Winner *rules_ranking(const Game *game, int *count) {
    Timetable table;
    timetable_init(&table, game->draws, game->draw_count);
    Winner *winners = allocate((size_t)game->board_count + 1, sizeof *winners);
    *count = 0;
    for (int b = 0; b < game->board_count; b++) {
        Winner winner = rules_winner(&table, game_board(game, b), game->side, b + 1);
        if (winner.board != 0) {
            winners[*count] = winner;
            *count += 1;
        }
    }
    qsort(winners, (size_t)*count, sizeof *winners, winner_compare);
    timetable_free(&table);
    return winners;
}
