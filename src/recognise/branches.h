/**
 * @file
 * The branches that keep a board from being played or tested. Each function looks for one kind. If
 * it finds it, it points the fault there, adds to the story and returns true. The fault must have
 * its pass, turn and board.
 */
#ifndef BINGO_BRANCHES_H
#define BINGO_BRANCHES_H

#include "recognise/inquiry.h"

/** A test of the turn's number kept every board from being tested until a later turn. */
bool blame_turn_guard(const Inquiry *inquiry, int mark_step, Fault *fault);

/**
 * A flag took the board out of play before it had won. `last` is its last visit in the pass, or
 * NULL. This replaces the whole fault, since what went wrong is the setting of the flag.
 */
bool find_early_flag(const Inquiry *inquiry, const BoardVisit *last, Fault *fault);

/**
 * After all its play, a program went round a new loop in which a flag of the board turned it away
 * every time. This needs nothing of the fault, and fills it in.
 */
bool find_idle_pass(const Inquiry *inquiry, int board, Fault *fault);

#endif
