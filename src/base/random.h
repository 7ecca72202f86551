/**
 * @file
 * Random numbers that are the same for a seed on every platform, as `rand` is not.
 */
#ifndef BINGO_RANDOM_H
#define BINGO_RANDOM_H

#include <stdint.h>

/** A stream of random numbers. Start it as `{seed}`. */
typedef struct {
    uint64_t state; /**< Any value will do. */
} Random;

/** A number from 0 up to, but not including, `limit`. */
int random_below(Random *random, int limit);

/** Moves a random choice of `wanted` of the `count` items to the front, in random order. */
void random_shuffle(Random *random, int *items, int count, int wanted);

#endif
