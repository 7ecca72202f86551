/**
 * @file
 * Finds the game in a recorded program's memory, and follows a wrong answer back to its fault.
 */
#ifndef BINGO_RECOGNISE_H
#define BINGO_RECOGNISE_H

#include "learner/record_program.h"
#include "recognise/given.h"

/**
 * Gives the steps of a run their turns, boards and kinds, and completes its Recording::findings.
 *
 * A fault that the recorder found stays the only one. Otherwise a run has a fault only if it was
 * halted, or if an answer is wrong.
 * @param run A run that was recorded on `game`, with RecordPlan::keeps_activity.
 * @param game The game.
 * @param given Which answers are wrong; or NULL to tell that from what the program printed.
 */
void recognise_run(RecordedRun *run, const Game *game, const GivenAnswers *given);

/**
 * Does record_program() and then recognise_run(), and returns as the former does. `game` is what
 * RecordPlan::game spells. If it is NULL, the program is only recorded.
 */
bool record_and_recognise(const CProgram *program, const RecordPlan *plan, const Game *game,
                          const GivenAnswers *given, RecordedRun *run, Text *error);

#endif
