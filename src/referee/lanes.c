#include "referee/lanes.h"

int winning_lane(const Timetable *table, const int *cells, int side) {
    int turn = rules_winning_turn(table, cells, side);
    int lane = 0;
    while (rules_lane_turn(table, cells, side, lane) != turn) {
        lane++;
    }
    return lane;
}

bool lane_lacks_only_zero(const Timetable *table, const int *cells, int side, int turn) {
    for (int lane = 0; lane < 2 * side; lane++) {
        int filled = 0;
        for (int k = 0; k < side; k++) {
            int number = cells[lane_cell(side, lane, k)];
            filled += number == 0 || timetable_turn(table, number) <= turn;
        }
        if (filled == side) {
            return true;
        }
    }
    return false;
}

static bool has_full_diagonal(const Timetable *table, const int *cells, int side, int turn) {
    int falling = 0;
    int rising = 0;
    for (int row = 0; row < side; row++) {
        falling += timetable_turn(table, cells[row * side + row]) <= turn;
        rising += timetable_turn(table, cells[row * side + side - 1 - row]) <= turn;
    }
    return falling == side || rising == side;
}

bool tell_of_lookalike(const Timetable *table, const int *cells, int side, int turn, Text *story) {
    if (lane_lacks_only_zero(table, cells, side, turn)) {
        text_add(story, " A row or column lacks only 0: is 0 taken for a mark?");
        return true;
    }
    if (has_full_diagonal(table, cells, side, turn)) {
        text_add(story, " A diagonal is full, but diagonals do not count.");
        return true;
    }
    return false;
}
