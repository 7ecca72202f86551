/**
 * @file
 * Where a key leads: the next turn, mark or win, and the matching step of another run.
 */
#ifndef BINGO_NAVIGATE_H
#define BINGO_NAVIGATE_H

#include "replay/state.h"

/** How far a move goes. */
typedef enum { BY_STEP, BY_TURN, BY_MARK, BY_WIN } Stride;

/**
 * The step that a move leads to.
 * @param recording The run.
 * @param step Where the move starts.
 * @param stride What it looks for. A turn is found at its draw.
 * @param forward Whether it looks after `step`, or before.
 * @param board A board to follow, or 0. Steps, marks and wins of other boards are passed over.
 * @return With nothing more to find: that end of the run for a step or a turn, and else `step`.
 */
int navigate(const Recording *recording, int step, Stride stride, bool forward, int board);

/**
 * The step of `other` to show beside `state`: on the same turn, as far through its boards, and
 * at its start or its end when `state` is.
 */
int navigate_beside(const State *state, const Recording *other);

/** Whether a cell of a board, counted from 1, is marked in just one of two states of a game. */
bool states_differ_at(const State *a, const State *b, int board, int cell);

/** Whether any cell of a board is. */
bool states_differ_on(const State *a, const State *b, int board);

#endif
