/**
 * @file
 * What the number at one place of a program's output has been, over all its games.
 */
#ifndef BINGO_ANSWER_STATS_H
#define BINGO_ANSWER_STATS_H

#include "check/judge/trial_set.h"

/**
 * How well one place does as the answer to one part. Each `int` counts games. Some compare it with
 * a second place, the *other*, which is mostly where the other part's answer stands.
 */
typedef struct {
    OutputPlace place; /**< The place. */
    Part part;         /**< The part. */
    int games;         /**< The program ended by itself, or was right here before it was stopped. */
    int present;       /**< There was a number at the place. The rest count such games alone. */
    int right;         /**< It was the right answer. */
    int other_right;   /**< It was the right answer to the other part. */
    int own_sum;       /**< It was the unmarked sum behind the right answer. */
    int multiple;      /**< It was a multiple of the draw behind the right answer. */
    int blank;         /**< It was 0, -1 or `None`. */
    int small;         /**< It could have been a board, a turn or a draw. */
    int sized;         /**< It was more than any sum of a board. */
    int product;       /**< It could have been a sum times a draw. */
    int fact;          /**< It was a winner's board, turn or draw, or the other winner's sum. */
    int measure;       /**< The words around it spoke of time or work. */
    int quoted;        /**< The words before it gave it as what was expected. */
    int headed;        /**< It stood alone below the heading of a part. */
    int varied;        /**< It differed from its value in the game before. */
    int listed;        /**< Its series was long: one number for each winner, say. */
    int shared;        /**< It and the other place were one and the same printed number. */
    int equal;         /**< It had the value of the number at the other place. */
    int in_order;      /**< It came before the other place for part 1, or after it for part 2. */
    int paired;        /**< Its series had two numbers only: this one and the other place's. */
    long long offsets; /**< The sum of how many bytes into the output it stood. */
    bool steady;       /**< It was the same when a game was played again. */
} AnswerStats;

/** Counts all that for `place` as the answer to `part`. `other` may be nowhere. */
AnswerStats answer_stats(const TrialSet *set, OutputPlace place, Part part, OutputPlace other);

#endif
