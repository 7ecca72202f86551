/**
 * @file
 * Checking a learner's file against an exercise: a solver, a program or a query.
 */
#ifndef BINGO_ASSESS_H
#define BINGO_ASSESS_H

#include "exercises/assessment.h"

/**
 * Checks the file at `path`, which is only read. For a program that may be a folder too. Call
 * assessment_free() whatever it returns.
 * @return False, with `error` set, if no check could be made. A wrong file gives true.
 */
bool assess_file(Assessment *assessment, const Exercise *exercise, const char *path, Text *error);

#endif
