/**
 * @file
 * The ways in which 0 is taken for nothing: as a mark, as a number to mark, as a board's index or
 * as a score. Each function looks for the line that is to blame. If it finds it, it points the
 * fault there, adds to the story and returns true.
 */
#ifndef BINGO_ZEROS_H
#define BINGO_ZEROS_H

#include "recognise/inquiry.h"

/** Marks overwrite numbers with 0, and the tested board has a lane that lacks only its own 0. */
bool blame_zero_marker(const Inquiry *inquiry, const BoardVisit *test, Fault *fault);

/** The mark of a match wrote what its place held already, as when a 0 is given a minus sign. */
bool blame_idle_mark(const Inquiry *inquiry, const Match *match, Fault *fault);

/** On a turn of a pass, a condition that had always had -1 got 0, and went the same way. */
bool blame_zero_for_none(const Inquiry *inquiry, int pass, int turn, Fault *fault);

/** At a step, a winner's sum was multiplied by the draw 0. A condition then tested that score. */
bool blame_zero_score(const Inquiry *inquiry, int product_step, Fault *fault);

#endif
