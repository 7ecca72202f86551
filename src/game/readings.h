/**
 * @file
 * What a wrong answer could be. Most wrong answers are an honest score of the wrong thing: another
 * board, another turn, another factor, or a sum over the wrong cells.
 *
 * A reading is given only when it is the one simple way to get the number. A large game has so many
 * scores that a made-up number often equals one, so fewer readings are tried there.
 */
#ifndef BINGO_READINGS_H
#define BINGO_READINGS_H

#include "game/rules.h"

/** The ways to read a number, from the simplest. */
typedef enum {
    READING_NONE,    /**< There is no simple reading, or more than one. */
    READING_SCORE,   /**< It is the score of `board` as of `turn`. */
    READING_FACTOR,  /**< It is the sum of `board` at its win on `turn`, times another `factor`. */
    READING_WRAPPED, /**< It is the right answer, cut down to 16 bits. */
    READING_CELLS,   /**< It is the right draw, times a sum with `extra` or without `missing`. */
    READING_SUM      /**< It is the right draw, times a `sum` that no simple set of cells gives. */
} ReadingKind;

/** A number, read as `sum` times `factor`. All zeros is ::READING_NONE. */
typedef struct {
    ReadingKind kind;      /**< How. */
    int board;             /**< The board, counted from 1. */
    int turn;              /**< The turn, counted from 1. */
    long long sum;         /**< What was added up. */
    long long factor;      /**< What that was multiplied by. */
    int extra[MAX_AREA];   /**< The marked cells that are in the sum, as indices on the board. */
    int extra_count;       /**< How many those are. */
    int missing[MAX_AREA]; /**< The unmarked cells that are not in it. */
    int missing_count;     /**< How many those are. */
} Reading;

/**
 * Reads a wrong answer. Nothing is read into 0 or -1, since too many mistakes end that way.
 * @param game The game.
 * @param right The win whose score was asked for; all zeros if nobody wins.
 * @param number What was given instead.
 */
Reading reading_find(const Game *game, Winner right, long long number);

#endif
