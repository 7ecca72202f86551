/**
 * @file
 * Marks and wins that are due and not reported.
 *
 * "Not reported" is not "not done". An omission is a fault only if the board's own result goes
 * wrong (see pass_fails_board()), or if the loop is seen to leave the board out by accident.
 */
#ifndef BINGO_OMISSIONS_H
#define BINGO_OMISSIONS_H

#include "referee/judge.h"

/** Judges the marks that the current turn owes to one board, as of Judge::step. */
void omissions_check_board(Judge *judge, int board);

/** Judges the marks and wins of the turn that ends at Judge::step. `is_last`: it ends the pass. */
void omissions_check_turn(Judge *judge, bool is_last);

/** Adds a fault for a win that the pass lacks, and that none of its turns was due to report. */
void omissions_add_unreached_win(Judge *judge, Winner truth);

#endif
