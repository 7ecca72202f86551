/**
 * @file
 * Two runs of one game: which of their steps belong side by side, and where their marks differ.
 */
#ifndef BINGO_BESIDE_H
#define BINGO_BESIDE_H

#include "replay/state.h"

/**
 * The step of `other` to show beside `state`: on the same turn, as far through its boards, and
 * at its start or its end when `state` is.
 */
int navigate_beside(const State *state, const Recording *other);

/**
 * Whether a cell of a board, counted from 1, is marked in just one of two solvers' states. It is
 * false where either does not play that board: one that marks nothing, or plays one board a pass.
 */
bool states_differ_at(const State *a, const State *b, int board, int cell);

#endif
