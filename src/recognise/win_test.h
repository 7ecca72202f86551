/**
 * @file
 * Why a test for a win came out wrong. If a function finds a reason, it points the fault there,
 * adds to the story and returns true.
 */
#ifndef BINGO_WIN_TEST_H
#define BINGO_WIN_TEST_H

#include "recognise/inquiry.h"

/** A board was tested on the turn of its win, and was not taken for a winner. */
bool explain_missed_win(const Inquiry *inquiry, const BoardVisit *test, Fault *fault);

/** A board with no full lane was tested, and by `win_step` was taken for a winner. */
bool explain_false_win(const Inquiry *inquiry, const BoardVisit *test, int win_step, Fault *fault);

#endif
