/**
 * @file
 * Reads ahead through a pass, for its way of playing and for what it owes.
 */
#ifndef BINGO_REFEREE_PASS_H
#define BINGO_REFEREE_PASS_H

#include "referee/judge.h"

/** Moves on to the next pass, and fills in Judge::pass. Steps before the first pass are its own. */
void pass_enter(Judge *judge);

/** Whether the pass is meant to play this board. */
bool pass_covers(const Judge *judge, int board);

/** Whether the pass must report this board's win, and the run's reports do not make up for it. */
bool pass_lacks_win(const Judge *judge, int board);

/**
 * Whether something went wrong for this board: the pass reports a wrong win for it, or lacks its
 * win. Only then is a report that is merely absent taken for something that was not done.
 */
bool pass_fails_board(const Judge *judge, int board);

/** The first winner whose win the pass lacks; all zeros if there is none. */
Winner pass_first_lacking(const Judge *judge);

#endif
