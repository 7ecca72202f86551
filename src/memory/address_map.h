/**
 * @file
 * Finds the object at an address, while a program is being recorded.
 *
 * An object that has ended stays until another takes its place, so dangling pointers are known.
 */
#ifndef BINGO_ADDRESS_MAP_H
#define BINGO_ADDRESS_MAP_H

#include "base/array.h"
#include "memory/id_map.h"
#include "memory/memory.h"

/** How many answers an AddressMap remembers. */
enum { RECENT_ADDRESSES = 4096 };

/** The objects in each page of the address space. Start it as `{0}`. */
typedef struct {
    IdMap page_ids;               /**< By the number of a page, its index in `pages`. */
    Numbers *pages;               /**< The objects that touch a page, by address. None overlap. */
    size_t count;                 /**< How many pages there are. */
    size_t capacity;              /**< How many there is room for. */
    int recent[RECENT_ADDRESSES]; /**< By word of memory, an object that was found there. */
} AddressMap;

/** Adds an object, and replaces `displaced` by those that it overlaps, perhaps repeated. */
void address_map_add(AddressMap *map, const Memory *memory, int object, Numbers *displaced);

/** The object that holds an address, or ::NO_ID. An empty object counts as one byte. */
int address_map_find(AddressMap *map, const Memory *memory, uint64_t address);

/** Frees what a map holds. */
void address_map_free(AddressMap *map);

#endif
