/**
 * @file
 * Checking a solver. It passes on its answers. The referee explains a failure, and decides only
 * where the brief asks for a clean trace.
 */
#ifndef BINGO_ASSESS_SOLVER_H
#define BINGO_ASSESS_SOLVER_H

#include "exercises/assessment.h"

/** assess_file() for a solver. It fills an empty assessment, with no summary for a pass. */
bool assess_solver(Assessment *assessment, const Exercise *exercise, const char *path, Text *error);

#endif
