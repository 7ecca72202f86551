/**
 * @file
 * What the number at one place of a program's output has been, over all its games.
 */
#ifndef BINGO_ANSWER_STATS_H
#define BINGO_ANSWER_STATS_H

#include "check/trial.h"

/** The runs to learn from. */
typedef struct {
    const Trial *trials; /**< One for each fair game. */
    int count;           /**< How many. */
    const Trial *repeat; /**< The first game once more: what differs there is a time or the like. */
} Sample;

/** A place's record as the answer to one part. Each `int` counts games. */
typedef struct {
    Place place;       /**< The place. */
    int part;          /**< The part. */
    int games;         /**< The program ended by itself. */
    int present;       /**< There was a number at the place. The rest count such games alone. */
    int right;         /**< It was the right answer. */
    int own_sum;       /**< It was the unmarked sum behind that answer. */
    int multiple;      /**< It was a multiple of the draw behind that answer. */
    int blank;         /**< It was 0, -1 or `None`. */
    int small;         /**< It could have been a board, a turn or a draw. */
    int sized;         /**< It was more than any sum of a board. */
    int product;       /**< It could have been a sum times a draw. */
    int fact;          /**< It was a winner's board, turn or draw, or the other winner's sum. */
    int measure;       /**< Its words spoke of time or work. */
    int quoted;        /**< Its words gave it as what was expected. */
    int varied;        /**< It was unlike the one before. */
    int listed;        /**< Its series was long. */
    int taken;         /**< It was the very field of the other part's answer. */
    int echo;          /**< It was equal to that. */
    int in_order;      /**< It stood on the side of that where this part belongs. */
    int paired;        /**< The two were all of its series. */
    long long offsets; /**< The sum of how far into the output it stood. */
    bool steady;       /**< It was the same when a game was played again. */
} Tally;

/** Takes the record of `place` for `part`, while the other part's answer stands at `other`. */
Tally tally_place(const Sample *sample, Place place, int part, Place other);

#endif
