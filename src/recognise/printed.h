/**
 * @file
 * Tells from what a program printed, on one game, whether its answers are right.
 */
#ifndef BINGO_PRINTED_H
#define BINGO_PRINTED_H

#include "recognise/given.h"
#include "recognise/inquiry.h"

/**
 * Finds the answers that the output shows to be wrong. Where it cannot tell, none is.
 * @param inquiry The run.
 * @param truth By ::Part, the true answers.
 * @param summary Receives a sentence on what could be told, for a run in which nothing is wrong.
 */
GivenAnswers printed_answers(const Inquiry *inquiry, const Winner truth[PART_LAST + 1],
                             Text *summary);

/** The last step that printed an answer. If there is none, the last step of the run. */
int printed_step(const Recording *recording, GivenAnswer answer);

#endif
