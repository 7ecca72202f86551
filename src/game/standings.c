#include "game/standings.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(MAX_NUMBER <= INT_MAX / MAX_AREA, "the sum of a board fits an int");

bool standings_init(Standings *standings, const int *draws, int draw_count, int side,
                    bool keeps_order) {
    *standings = (Standings){.side = side, .keeps_order = keeps_order};
    return numbers_append(&standings->draws, draws, (size_t)draw_count) &&
           timetable_init(&standings->table, standings->draws.items, draw_count);
}

void standings_free(Standings *standings) {
    free(standings->draws.items);
    timetable_free(&standings->table);
    free(standings->finishes);
    free(standings->order);
    *standings = (Standings){0};
}

static Winner winner_of(const Standings *standings, int board, Finish finish) {
    int number = standings->draws.items[finish.turn - 1];
    return (Winner){board, finish.turn, number, (long long)finish.unmarked * number};
}

static Finish finish_of(const Standings *standings, const int *cells, int turn) {
    return (Finish){turn, (int)rules_unmarked_sum(&standings->table, cells, standings->side, turn)};
}

/* Gives a place to the board that was counted last. */
static void take_place(const Standings *standings, Placing *place, const int *cells, int turn) {
    place->ties = turn == place->winner.turn ? place->ties + 1 : 0;
    place->winner = winner_of(standings, standings->board_count, finish_of(standings, cells, turn));
    memcpy(place->cells, cells, (size_t)standings->side * standings->side * sizeof *cells);
}

bool standings_add(Standings *standings, const int *cells, int turn) {
    if (standings->keeps_order) {
        Finish *finishes = array_reserve(standings->finishes, &standings->capacity,
                                         (size_t)standings->board_count + 1, sizeof *finishes);
        if (!finishes) {
            return false;
        }
        standings->finishes = finishes;
        finishes[standings->board_count] = finish_of(standings, cells, turn);
    }
    standings_pass(standings, turn);
    if (turn == NEVER) {
        return true;
    }
    /* On a tie the earlier board ranks first: hence < and >=. */
    if (standings->first.winner.board == 0 || turn < standings->first.winner.turn) {
        take_place(standings, &standings->first, cells, turn);
    } else if (turn == standings->first.winner.turn) {
        standings->first.ties++;
    }
    if (turn >= standings->last.winner.turn) {
        take_place(standings, &standings->last, cells, turn);
    }
    return true;
}

/* A counting sort. It is stable, so boards that tie stay in the order of the file. */
bool standings_sort(Standings *standings) {
    if (!standings->keeps_order) {
        return true;
    }
    const Finish *finishes = standings->finishes;
    int last_turn = standings->last.winner.turn;
    int *next = calloc((size_t)last_turn + 2, sizeof *next); /* By turn: its next free rank. */
    standings->order = calloc((size_t)standings->board_count + 1, sizeof *standings->order);
    if (!next || !standings->order) {
        free(next);
        return false;
    }
    for (int b = 0; b < standings->board_count; b++) {
        if (finishes[b].turn != NEVER) {
            next[finishes[b].turn + 1]++;
        }
    }
    for (int turn = 1; turn <= last_turn; turn++) {
        next[turn] += next[turn - 1];
    }
    for (int b = 0; b < standings->board_count; b++) {
        if (finishes[b].turn != NEVER) {
            standings->order[next[finishes[b].turn]++] = b;
        }
    }
    free(next);
    return true;
}

Winner standings_winner(const Standings *standings, int rank) {
    if (rank > standings->board_count - standings->never_won) {
        return (Winner){0};
    }
    int b = standings->order[rank - 1];
    return winner_of(standings, b + 1, standings->finishes[b]);
}
