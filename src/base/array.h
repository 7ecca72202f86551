/**
 * @file
 * Arrays that grow.
 */
#ifndef BINGO_ARRAY_H
#define BINGO_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

/** A list of ints. Start it as `{0}` and `free` its items. */
typedef struct {
    int *items;      /**< The numbers. */
    size_t count;    /**< How many there are. */
    size_t capacity; /**< How many there is room for. */
} Numbers;

/**
 * Makes room for `wanted` items of `size` bytes in `items`, which has room for `*capacity`.
 * @return The array, which may have moved.
 */
void *array_reserve(void *items, size_t *capacity, size_t wanted, size_t size);

/** Appends `count` numbers, at least one, to a list. */
void numbers_append(Numbers *list, const int *numbers, size_t count);

#endif
