#include "game/rules.h"

#include <stdlib.h>

bool timetable_init(Timetable *table, const int *draws, int draw_count) {
    int size = 1;
    for (int i = 0; i < draw_count; i++) {
        size = draws[i] >= size ? draws[i] + 1 : size;
    }
    *table = (Timetable){draws, calloc((size_t)size, sizeof(int)), size};
    /* Backwards, so that a number drawn twice keeps its first turn. */
    for (int turn = draw_count; table->turns && turn >= 1; turn--) {
        table->turns[draws[turn - 1]] = turn;
    }
    return table->turns != NULL;
}

void timetable_free(Timetable *table) {
    free(table->turns);
    *table = (Timetable){0};
}

int rules_lane_turn(const Timetable *table, const int *cells, int side, int lane) {
    int latest = 0;
    for (int k = 0; k < side; k++) {
        int turn = timetable_turn(table, cells[lane_cell(side, lane, k)]);
        latest = turn > latest ? turn : latest;
    }
    return latest;
}

long long rules_unmarked_sum(const Timetable *table, const int *cells, int side, int turn) {
    long long sum = 0;
    for (int cell = 0; cell < side * side; cell++) {
        sum += timetable_turn(table, cells[cell]) > turn ? cells[cell] : 0;
    }
    return sum;
}

int rules_winning_turn(const Timetable *table, const int *cells, int side) {
    int earliest = NEVER;
    for (int lane = 0; lane < 2 * side; lane++) {
        int turn = rules_lane_turn(table, cells, side, lane);
        earliest = turn < earliest ? turn : earliest;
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
    return left->turn != right->turn ? left->turn - right->turn : left->board - right->board;
}

Winner *rules_ranking(const Game *game, int *count) {
    *count = 0;
    Timetable table;
    if (!timetable_init(&table, game->draws, game->draw_count)) {
        return NULL;
    }
    Winner *winners = calloc((size_t)game->board_count + 1, sizeof *winners);
    if (winners) {
        for (int b = 0; b < game->board_count; b++) {
            winners[*count] = rules_winner(&table, game_board(game, b), game->side, b + 1);
            *count += winners[*count].board != 0;
        }
        qsort(winners, (size_t)*count, sizeof *winners, winner_compare);
    }
    timetable_free(&table);
    return winners;
}
