/**
 * @file
 * Telling what `bingo diagnose` found. The right answers are told only if `reveal` is true.
 */
#ifndef BINGO_DIAGNOSIS_REPORT_H
#define BINGO_DIAGNOSIS_REPORT_H

#include "check/diagnose.h"
#include "ui/print/json.h"

/** Prints a diagnosis. `bingo` is how to call the kit, in a command that is suggested. */
void print_diagnosis(const Diagnosis *diagnosis, const Game *game, bool reveal, const char *bingo);

/** A diagnosis as JSON. */
json_t *diagnosis_json(const Diagnosis *diagnosis, const Game *game, bool reveal);

#endif
