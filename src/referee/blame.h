/**
 * @file
 * Why the loop over the boards left one out. A missed mark or win has no event of its own, so its
 * cause has to be found among the other events of the turn.
 */
#ifndef BINGO_BLAME_H
#define BINGO_BLAME_H

#include "referee/judge.h"

/**
 * Looks for a step that took a board out of play on purpose: a removal, a flag or a skip. If there
 * is one, names it in the fault, adds a sentence to the story and returns true.
 */
bool blame_early_exit(const Judge *judge, Fault *fault);

/**
 * Does the same for a step after step `from` that kept this turn's loop from coming to the board:
 * a removal that slid the board past the index, a move of the index, or a break.
 */
bool blame_loop(Judge *judge, Fault *fault, int from);

#endif
