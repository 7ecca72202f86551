#include "game/standings.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"

_Static_assert(MAX_NUMBER <= INT_MAX / MAX_AREA, "the sum of a board fits an int");

void standings_init(Standings *standings, const int *draws, int draw_count, int side,
                    bool keeps_order) {
    *standings = (Standings){.side = side, .keeps_order = keeps_order};
    numbers_append(&standings->draws, draws, (size_t)draw_count);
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
    if (turn == place->winner.turn) {
        place->ties++;
    } else {
        place->ties = 0;
    }
    place->winner = winner_of(standings, standings->board_count, finish_of(standings, cells, turn));
    memcpy(place->cells, cells, (size_t)standings->side * standings->side * sizeof *cells);
}

void standings_add(Standings *standings, const int *cells, int turn) {
    if (standings->keeps_order) {
        standings->finishes = array_reserve(standings->finishes, &standings->capacity,
                                            (size_t)standings->board_count + 1, sizeof(Finish));
        standings->finishes[standings->board_count] = finish_of(standings, cells, turn);
    }
    standings_pass(standings, turn);
    if (turn == NEVER) {
        return;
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
}

/* For each turn from 1 to one past the last winner's, how many boards win before it. The caller
 * frees the array. */
static int *count_earlier_winners(const Standings *standings) {
    int last_turn = standings->last.winner.turn;
    int *earlier = allocate((size_t)last_turn + 2, sizeof *earlier);
    for (int b = 0; b < standings->board_count; b++) {
        if (standings->finishes[b].turn != NEVER) {
            earlier[standings->finishes[b].turn + 1]++;
        }
    }
    for (int turn = 1; turn <= last_turn + 1; turn++) {
        earlier[turn] += earlier[turn - 1];
    }
    return earlier;
}

/* The counts give the turn, and a walk along the boards the winner. Both read memory in order,
 * which a sort would not. */
Placing standings_place(const Standings *standings, int rank) {
    Placing place = {0};
    if (rank > standings->board_count - standings->never_won) {
        return place;
    }
    int *earlier = count_earlier_winners(standings);
    int turn = 1;
    while (earlier[turn + 1] < rank) {
        turn++;
    }
    place.ties = earlier[turn + 1] - earlier[turn] - 1;
    int passed = earlier[turn];
    for (int b = 0; passed < rank; b++) {
        if (standings->finishes[b].turn == turn) {
            place.winner = winner_of(standings, b + 1, standings->finishes[b]);
            passed++;
        }
    }
    free(earlier);
    return place;
}

/* A counting sort. It is stable, so boards that tie stay in the order of the file. */
void standings_sort(Standings *standings) {
    int *next = count_earlier_winners(standings); /* By turn: its next free place in the order. */
    standings->order = allocate((size_t)standings->board_count, sizeof *standings->order);
    for (int b = 0; b < standings->board_count; b++) {
        int turn = standings->finishes[b].turn;
        if (turn != NEVER) {
            standings->order[next[turn]] = b;
            next[turn]++;
        }
    }
    free(next);
}

Winner standings_winner(const Standings *standings, int rank) {
    if (rank > standings->board_count - standings->never_won) {
        return (Winner){0};
    }
    int b = standings->order[rank - 1];
    return winner_of(standings, b + 1, standings->finishes[b]);
}
