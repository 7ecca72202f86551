/**
 * @file
 * Comparing whole numbers: C's library has the lesser and the greater only for floating point.
 */
#ifndef BINGO_MINMAX_H
#define BINGO_MINMAX_H

#include <stdbool.h>
#include <stddef.h>

/** The lesser of two numbers. */
static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

/** The greater of two numbers. */
static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

/** The lesser of two sizes. */
static inline size_t min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

/** The number from `low` to `high` that is nearest to `value`. If `high` is less, it is `low`. */
static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

/** Whether a number is at least `low` and at most `high`. */
static inline bool is_between(long long value, long long low, long long high) {
    return value >= low && value <= high;
}

#endif
