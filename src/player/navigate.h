/**
 * @file
 * Where a move leads: the next step, turn, mark or win.
 */
#ifndef BINGO_NAVIGATE_H
#define BINGO_NAVIGATE_H

#include "player/action.h"
#include "trace/recording.h"

/** The word for the steps that lie that way: "earlier" or "later". */
const char *direction_name(Direction direction);

/** How far a move goes. */
typedef enum { BY_STEP, BY_TURN, BY_MARK, BY_WIN } Stride;

/**
 * The step that a move leads to.
 * @param recording The run.
 * @param step Where the move starts.
 * @param stride What it looks for. A turn is found at its first step.
 * @param direction Whether it looks after `step`, or before.
 * @param board A board to follow, or 0. Steps, marks and wins of other boards are passed over.
 * @return With nothing more to find: that end of the run for a step or a turn, and else `step`.
 */
int navigate(const Recording *recording, int step, Stride stride, Direction direction, int board);

/** The first step of a turn: in `pass` if it has that turn, or else in any. 0 if there is none. */
int navigate_to_turn(const Recording *recording, int turn, int pass);

/** The highest turn that a run starts, or 0. */
int navigate_last_turn(const Recording *recording);

#endif
