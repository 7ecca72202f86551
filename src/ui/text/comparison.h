/**
 * @file
 * The right result of an exercise, printed beside the learner's.
 */
#ifndef BINGO_COMPARISON_H
#define BINGO_COMPARISON_H

#include <stdbool.h>

/**
 * Prints two outputs side by side, with `>` at each line in which they differ. It shows up to
 * `most_lines` lines, around the first of those.
 * @return Whether all of `given` was shown.
 */
bool print_outputs_compared(const char *wanted, const char *given, int most_lines);

/** Prints the first rows of two results of query_result_text(): side by side, if they fit. */
void print_results_compared(const char *wanted, const char *given, int most_rows);

#endif
