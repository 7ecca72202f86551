/**
 * @file
 * The two parts of the puzzle, and what a program may give as its answer to one.
 */
#ifndef BINGO_ANSWER_H
#define BINGO_ANSWER_H

#include <limits.h>
#include <stdbool.h>

#include "trace/bingo.h"

/** The length of an array that is indexed by a ::Part. Its item 0 is not used. */
enum { PART_LIMIT = PART_LAST + 1 };

/** The least answer of a fair game: from here up, an answer is unlike a draw, turn or board. */
enum { LEAST_ANSWER = 1000 };

/** Stands for the answer of a program that found no winner, or printed none. */
#define NO_ANSWER LLONG_MIN

/** Part 2 for part 1, and part 1 for part 2. */
static inline Part other_part(Part part) {
    return part == PART_FIRST ? PART_LAST : PART_FIRST;
}

/** Whether an answer is the kind that a program gives when it has none: nothing, 0 or -1. */
static inline bool answer_is_blank(long long answer) {
    return answer == NO_ANSWER || answer == 0 || answer == -1;
}

#endif
