/**
 * @file
 * Who is first and who is last, kept up to date as the boards go by one at a time.
 *
 * That takes the same memory for any number of boards. The whole order takes 12 bytes a board.
 */
#ifndef BINGO_STANDINGS_H
#define BINGO_STANDINGS_H

#include "base/array.h"
#include "game/rules.h"

/** One place in the order of winners, and the board that holds it. */
typedef struct {
    Winner winner;       /**< All zeros while nobody does. */
    int ties;            /**< How many other boards win on the same turn. */
    int cells[MAX_AREA]; /**< The board. */
} Placing;

/** All that the whole order needs to know of a board. */
typedef struct {
    int turn;     /**< When it wins, or `NEVER`. */
    int unmarked; /**< The sum of its unmarked numbers then. */
} Finish;

/** The result of a game, as far as its boards have been added. */
typedef struct {
    Numbers draws;    /**< A copy of the draws. */
    Timetable table;  /**< When each number is drawn. */
    int side;         /**< The side of the boards. */
    int board_count;  /**< How many have been added. */
    int never_won;    /**< How many of those never win. */
    Placing first;    /**< The first winner. */
    Placing last;     /**< The last winner. */
    bool keeps_order; /**< The whole order is wanted, and the fields below are in use. */
    Finish *finishes; /**< One for each board. */
    size_t capacity;  /**< The room in `finishes`. */
    int *order;       /**< After standings_sort(), the winners' indexes in `finishes`. */
} Standings;

/** Starts with no boards. */
void standings_init(Standings *standings, const int *draws, int draw_count, int side,
                    bool keeps_order);

/** Frees the arrays. */
void standings_free(Standings *standings);

/** Adds the next board, which wins on `turn` or `NEVER`. */
void standings_add(Standings *standings, const int *cells, int turn);

/** Whether a board that wins on `turn` can be counted without a look at its cells. */
static inline bool standings_can_pass(const Standings *standings, int turn) {
    bool in_between = turn > standings->first.winner.turn && turn < standings->last.winner.turn;
    return !standings->keeps_order && (in_between || turn == NEVER);
}

/** Counts the next board, which wins on `turn` or `NEVER`, and does no more. */
static inline void standings_pass(Standings *standings, int turn) {
    standings->board_count++;
    if (turn == NEVER) {
        standings->never_won++;
    }
}

/** The place of a rank, counted from 1, without its cells. The order must be kept, not sorted. */
Placing standings_place(const Standings *standings, int rank);

/** Sorts the winners, whose order must be kept, in linear time. */
void standings_sort(Standings *standings);

/** The winner of a rank, counted from 1, in sorted standings; all zeros if there are too few. */
Winner standings_winner(const Standings *standings, int rank);

#endif
