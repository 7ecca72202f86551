/**
 * @file
 * The sum that a printed number was made from.
 */
#ifndef BINGO_SCORING_H
#define BINGO_SCORING_H

#include "recognise/inquiry.h"

/** A printed number, as a sum of one board's cells times a factor. A `board` of 0 means none. */
typedef struct {
    int board;                /**< The board, counted from 1. */
    int pass;                 /**< The pass in which it was added up. */
    int turn;                 /**< The last turn that the board had been played on. */
    long long sum;            /**< The sum. */
    long long factor;         /**< What that was multiplied by. */
    long long leftover;       /**< What the variable held before this board's first cell. */
    bool leftover_was_used;   /**< That was an earlier sum, which had been put to use. */
    int first_step;           /**< The step that added the first cell, */
    int last_step;            /**< and the last. */
    int read_step;            /**< The step that used the sum. */
    int amounts[MAX_AREA];    /**< By cell: how much of the sum comes from it. */
    int term_steps[MAX_AREA]; /**< By cell: the last step that added it or took it off, or 0. */
} Scoring;

/** The one sum, made by `printed_step`, that `number` is a multiple of; or none. */
Scoring scoring_find(const Inquiry *inquiry, long long number, int printed_step);

/**
 * The first step in a pass that used a sum of a board made on a turn from `from` to `to`, or 0.
 * If there is one, `turn` is set to its turn.
 */
int scoring_first_sum(const Inquiry *inquiry, int pass, int board, int from, int to, int *turn);

#endif
