/**
 * @file
 * The faults of a board that a program added up. Each function looks for one. If it finds it, it
 * fills in `fault` and returns true.
 */
#ifndef BINGO_SCORED_BOARD_H
#define BINGO_SCORED_BOARD_H

#include "recognise/scoring.h"

/** The score that was printed is not what its board really scores. This is the earliest reason. */
bool find_score_fault(const Inquiry *inquiry, const Scoring *scoring, Fault *fault);

/** Some board was added up when it won and again later in a pass. This is the earliest such. */
bool find_any_double_win(const Inquiry *inquiry, int pass, Fault *fault);

#endif
