/**
 * @file
 * Checking a plain program, such as a stage. It passes on what it prints, in a build with the
 * sanitizers. The first case that fails is run once more under the recorder, if there is one.
 */
#ifndef BINGO_ASSESS_PROGRAM_H
#define BINGO_ASSESS_PROGRAM_H

#include "exercises/assessment.h"

/** assess_file() for a program. It fills an empty assessment, with no summary for a pass. */
bool assess_program(Assessment *assessment, const Exercise *exercise, const char *path,
                    Text *error);

#endif
