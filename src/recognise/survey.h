/**
 * @file
 * The first reading of a program's log, which finds the instructions that read the game.
 */
#ifndef BINGO_SURVEY_H
#define BINGO_SURVEY_H

#include "learner/record_program.h"
#include "recognise/readers.h"

/** Scores the instructions that store or convert numbers. Returns how often strings are compared.
 */
int survey_numbers(const RecordedRun *run, Readers *readers);

/** Scores the instructions that write the text of a number, or a pointer to it. */
void survey_text(const RecordedRun *run, Readers *readers);

#endif
