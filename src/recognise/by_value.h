/**
 * @file
 * Finds the original of a board that was passed to a function by value. The compiler makes that
 * copy unseen, so it is known by its contents.
 */
#ifndef BINGO_BY_VALUE_H
#define BINGO_BY_VALUE_H

#include "memory/id_map.h"
#include "memory/memory.h"
#include "recognise/sightings.h"

/** The places that have held the first cell of a board. Start it as `{0}`. */
typedef struct {
    IdMap by_address; /**< From an address to an index in `items`. */
    Access *items;    /**< The places. */
    int count;        /**< How many there are. */
    size_t capacity;  /**< How many there is room for. */
    int latest;       /**< The one that last led to an original. */
} BoardHomes;

/** Whether an object is a parameter of a call. */
bool is_parameter(const Memory *memory, int object);

/** Notes that the first cell of a board was put at a place. */
void homes_add(BoardHomes *homes, Access first_cell);

/** The address of a struct with a board in it that equals a parameter as it arrives; or 0. */
uint64_t homes_find_original(BoardHomes *homes, const Memory *memory, Access parameter);

/** Frees the list. */
void homes_free(BoardHomes *homes);

#endif
