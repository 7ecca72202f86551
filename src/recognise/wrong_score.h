/**
 * @file
 * A board that wins rightly and is scored wrongly.
 */
#ifndef BINGO_WRONG_SCORE_H
#define BINGO_WRONG_SCORE_H

#include "recognise/scoring.h"

/** The cells on which a sum and the rules disagree. */
typedef struct {
    bool extra[MAX_AREA];   /**< By cell: it is drawn, and in the sum. */
    bool missing[MAX_AREA]; /**< By cell: it is not drawn, and not in the sum. */
    int first_extra;        /**< The first such cell, or -1. */
    int first_missing;      /**< The first such cell, or -1. */
    int rightly_added;      /**< How many undrawn cells are in the sum. */
} SumErrors;

/** Compares a sum with its board's unmarked numbers after a turn. */
SumErrors compare_sum(const Inquiry *inquiry, const Scoring *scoring, int turn);

/** If a scoring is not that of its board's true win, `own`, fills in `fault` and returns true. */
bool find_wrong_score(const Inquiry *inquiry, const Scoring *scoring, Winner own, Fault *fault);

/**
 * A winner's unmarked numbers were assigned to a variable, each over the last, which left `sum` in
 * it. If so, this blames that line, adds to the story and returns true.
 */
bool blame_overwritten_sum(const Inquiry *inquiry, int pass, Winner own, long long sum,
                           Fault *fault);

#endif
