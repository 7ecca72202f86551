/**
 * @file
 * The cases of an exercise that is a plain program, and running a program on one.
 */
#ifndef BINGO_PROGRAM_CASES_H
#define BINGO_PROGRAM_CASES_H

#include "exercises/exercise.h"
#include "learner/c_program.h"
#include "workdir/workdir.h"

/** How long a program may take over one case. */
enum { SECONDS_A_CASE = 3 };

/**
 * Lists every case with its right output: the exercise's own cases, or else the kit's games. Where
 * no output is on file, the solution is compiled and run to give it.
 * @return False, with `error` set, if an output cannot be had. Call exercise_cases_free() either
 *         way.
 */
bool program_cases_make(const Exercise *exercise, ExerciseCase **cases, int *count, Text *error);

/** Makes a copy of a program's own files in which to run its plain build, for workdir_close(). */
bool program_workdir_open(Workdir *workdir, const CProgram *program, Text *error);

/** Runs it on one input. It fails only if that cannot be done. Call process_free() either way. */
bool program_run_case(Workdir *workdir, const CProgram *program, const char *input,
                      Process *process, Text *error);

#endif
