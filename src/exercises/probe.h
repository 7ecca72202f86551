/**
 * @file
 * Trying a learner's functions alone, with inputs that no game gives them.
 *
 * A probe is C that is compiled below the learner's file, so it can call their `static` functions.
 * It defines `probe_main`, says what it is about to call, and says if the result is wrong:
 *
 * @code
 * static void probe_main(Run *run, const Game *game) {
 *     probe_call("row_of(7, 3)");
 *     if (row_of(7, 3) != 2) {
 *         probe_fail("gives %d, and should give 2.", row_of(7, 3));
 *     }
 * }
 * @endcode
 */
#ifndef BINGO_PROBE_H
#define BINGO_PROBE_H

#include "exercises/assessment.h"

/**
 * Runs an exercise's probe on a solver's source. If the learner has renamed or reshaped what the
 * probe calls, it cannot be compiled, and finds nothing: any approach is allowed.
 * @return False, with `error` set, if it could not be run, or does not even fit the starter.
 */
bool probe_solver(const Exercise *exercise, const char *source, ProbeFinding *finding, Text *error);

#endif
