/**
 * @file
 * The faults that have an event of their own. Each `add_` function puts one into words, for the
 * event at Judge::step, and adds it to the findings.
 */
#ifndef BINGO_FAULT_MESSAGES_H
#define BINGO_FAULT_MESSAGES_H

#include "referee/judge.h"

/** The mark is of a number not yet drawn. */
void add_wrong_mark(Judge *judge);

/** The event reports the first of the marks that were carried into the pass. */
void add_old_state(Judge *judge);

/** The event is not on the turn, or has not the number, that the draws give. */
void add_wrong_draw(Judge *judge);

/** The win is not the board's first in this pass. */
void add_double_win(Judge *judge);

/** The win has the wrong turn or score, or is of a board that never wins. */
void add_wrong_win(Judge *judge);

/** The event is a halt. */
void add_halt(Judge *judge);

/** The final answer to a part is wrong or missing. This one does not use Judge::step. */
void add_wrong_answer(Judge *judge, Part part);

/** Adds a sentence to the story if an earlier pass marked the fault's cell. */
void tell_of_old_mark(const Judge *judge, Fault *fault);

#endif
