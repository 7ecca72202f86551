#include "check/mistakes/faulty_win_test.h"

#include "game/rules.h"

static bool is_full(MarkedBoard board, const Switches *switches, int start, int stride) {
    bool counts_twice = switches->leftover != MARKS_STAY;
    int hits = 0;
    for (int k = 0; k < board.side; k++) {
        int mark = board.marks[start + k * stride];
        if (mark == (NEW_MARK | OLD_MARK) && counts_twice) {
            hits += 2;
        } else if (mark) {
            hits++;
        } else if (!counts_twice) {
            return false;
        }
    }
    return hits >= board.side;
}

static bool is_tested(LanesTested tested, int k, int side) {
    switch (tested) {
    case TEST_NONE:
        return false;
    case TEST_FIRST:
        return k == 0;
    case TEST_BUT_LAST:
        return k < side - 1;
    default:
        return true;
    }
}

/* The win test of a program whose counter is not set back to 0 for each lane. */
static bool counter_reaches_side(MarkedBoard board, const Switches *switches) {
    MarkCounting counting = switches->counting;
    int side = board.side;
    int counter = 0;
    for (int lane = 0; lane < 2 * side; lane++) {
        if (lane == side && counting != COUNT_BOTH_WAYS) {
            counter = 0;
        }
        for (int k = 0; k < side; k++) {
            if (board.marks[lane_cell(side, lane, k)]) {
                counter++;
            } else if (counting == COUNT_RUNS) {
                counter = 0;
            }
            if (counter == side && (counting != COUNT_BOTH_WAYS || k == side - 1)) {
                return true;
            }
        }
    }
    return false;
}

bool faulty_win_test(MarkedBoard board, const Switches *switches) {
    int side = board.side;
    if (switches->counting != COUNT_EACH_LANE) {
        return counter_reaches_side(board, switches);
    }
    for (int k = 0; k < side; k++) {
        int row_start = k * side;
        if (switches->rows == TEST_OVERLAPPING) {
            row_start = k;
        }
        if (is_tested(switches->rows, k, side) && is_full(board, switches, row_start, 1)) {
            return true;
        }
        if (is_tested(switches->columns, k, side) && is_full(board, switches, k, side)) {
            return true;
        }
    }
    return (switches->diagonals >= 1 && is_full(board, switches, 0, side + 1)) ||
           (switches->diagonals == 2 && is_full(board, switches, side - 1, side - 1));
}
