/**
 * @file
 * Facts about a board's rows and columns that help to explain a win, or the lack of one. They hold
 * for a solver's run and a program's alike.
 */
#ifndef BINGO_LANES_H
#define BINGO_LANES_H

#include "base/text.h"
#include "game/rules.h"

/** The first lane that a board fills. The board must win. */
int winning_lane(const Timetable *table, const int *cells, int side);

/** Whether a board would have a full lane after `turn` if its 0 counted as marked. */
bool lane_lacks_only_zero(const Timetable *table, const int *cells, int side, int turn);

/**
 * If a board that has no full lane after `turn` has something that is often taken for one, such as
 * a full diagonal, adds a sentence about it to `story` and returns true.
 */
bool tell_of_lookalike(const Timetable *table, const int *cells, int side, int turn, Text *story);

#endif
