/**
 * @file
 * Learning where a program's answers stand, from its output for many games.
 */
#ifndef BINGO_FIND_ANSWERS_H
#define BINGO_FIND_ANSWERS_H

#include "check/answer_stats.h"

/** Stands for a part when either or both will do. */
enum { ANY_PART = -1 };

/** Where one part's answer stands. */
typedef struct {
    Place place;   /**< Nowhere, if the program seems not to print this part. */
    bool is_guess; /**< It has no label and was never right; it only looks like an answer. */
} Location;

/** Finds the answer of the part `wanted`, or of every part that is printed for `ANY_PART`. */
void locate_answers(const Sample *sample, int wanted, Location found[PART_COUNT]);

#endif
