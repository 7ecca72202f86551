/**
 * @file
 * What can go wrong for one board before it is scored. Each `find_` function looks for one kind of
 * fault. If it finds it, it fills in `fault` and returns true.
 */
#ifndef BINGO_BOARD_FAULTS_H
#define BINGO_BOARD_FAULTS_H

#include "recognise/inquiry.h"

/** Of the cells of the board that `matters` names, one that is due by `turn` got no mark in a pass.
 */
bool find_lost_mark(const Inquiry *inquiry, int pass, int board, const bool *matters, int turn,
                    Fault *fault);

/** The board still had marks from an earlier pass, on a cell that `matters` and is not due by
 * `turn`. */
bool find_old_mark(const Inquiry *inquiry, int pass, int board, const bool *matters, int turn,
                   Fault *fault);

/** With marks from an earlier pass that it still had, the board had a full lane by `turn`. */
bool find_old_lane(const Inquiry *inquiry, int pass, int board, int turn, Fault *fault);

/**
 * The fault of a board that made its winning marks in a pass, and was not taken for a winner then.
 * Its story says when the board wins, and why that was not noticed if there is evidence.
 */
Fault unnoticed_win(const Inquiry *inquiry, int pass, Winner truth, FaultKind kind);

/** Sets `matters` to the cells of the lane with which a board really wins. */
void winning_cells(const Inquiry *inquiry, int board, bool *matters);

#endif
