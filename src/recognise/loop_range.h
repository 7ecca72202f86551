/**
 * @file
 * Counting loops that start too late or end too soon, such as `for (j = 0; j < 4; j++)` over five.
 *
 * Each function looks for the loop that left something out. If it finds it, it points the fault at
 * the loop's head, adds to the story and returns true. The head is blamed only if the wrong start
 * or limit stands on that very line. A limit in a variable is followed to the line that made it.
 */
#ifndef BINGO_LOOP_RANGE_H
#define BINGO_LOOP_RANGE_H

#include "recognise/loop_runs.h"

/** A run of a loop leaves out `wanted`, which is one of `count` things. */
bool tell_of_range(const Inquiry *inquiry, ActivityList list, LoopRun run, int wanted, int count,
                   Fault *fault);

/** A loop that is under way at `step` leaves out the row, the column or the place of `cell`. */
bool blame_cell_range(const Inquiry *inquiry, int step, int cell, Fault *fault);

/**
 * The loop that makes the visits, or the tests, leaves out the fault's board. It is looked at on
 * the first turn from `turn` on, when all boards should be in play.
 */
bool blame_board_range(const Inquiry *inquiry, const VisitList *visits, int turn, Fault *fault);

/** The loop over the draws leaves out a turn, which lies before or after all that a pass plays. */
bool blame_draw_range(const Inquiry *inquiry, int pass, int turn, Fault *fault);

#endif
