/**
 * @file
 * The rules, worked out directly. The referee and the checks hold every run against this.
 *
 * A board has `2 * side` *lanes* that can win: its rows, from 0, and then its columns. They are
 * not called lines in the code, where a line is a line of source.
 */
#ifndef BINGO_RULES_H
#define BINGO_RULES_H

#include <limits.h>
#include <stdbool.h>

#include "base/minmax.h"
#include "game/game.h"

/** The turn of a number that is never drawn. */
enum { NEVER = INT_MAX };

/** When each number is first drawn. */
typedef struct {
    const int *draws; /**< The draws, borrowed. */
    int *turns;       /**< By number: its turn, counted from 1, or `NEVER`. */
    int size;         /**< The last index of `turns`, which stands for all that are larger. */
} Timetable;

/** Builds the timetable of some draws. */
void timetable_init(Timetable *table, const int *draws, int draw_count);

/** Frees a timetable. */
void timetable_free(Timetable *table);

/** The turn, counted from 1, that first draws a number, or `NEVER`. */
static inline int timetable_turn(const Timetable *table, int number) {
    return table->turns[min_int(number, table->size)];
}

/** The cell at position `k` along a lane. */
static inline int lane_cell(int side, int lane, int k) {
    if (lane < side) {
        return lane * side + k;
    }
    return k * side + (lane - side);
}

/** Whether a cell lies on a lane. */
static inline bool lane_holds(int side, int lane, int cell) {
    if (lane < side) {
        return cell / side == lane;
    }
    return cell % side == lane - side;
}

/** The turn that completes a lane of a board, or `NEVER`. */
int rules_lane_turn(const Timetable *table, const int *cells, int side, int lane);

/** The turn that completes the first lane of a board, or `NEVER`. */
int rules_winning_turn(const Timetable *table, const int *cells, int side);

/** The sum of the numbers of a board that are still undrawn after `turn`. */
long long rules_unmarked_sum(const Timetable *table, const int *cells, int side, int turn);

/** How the board with these cells wins, under the number `board`; all zeros if it never does. */
Winner rules_winner(const Timetable *table, const int *cells, int side, int board);

/** Orders two Winner values for `qsort`: by turn, then by place in the file. */
int winner_compare(const void *a, const void *b);

/** Every winner of a game in order, for the caller to free. */
Winner *rules_ranking(const Game *game, int *count);

#endif
