/**
 * @file
 * A hash table from 64-bit keys to indexes.
 */
#ifndef BINGO_ID_MAP_H
#define BINGO_ID_MAP_H

#include <stddef.h>
#include <stdint.h>

/** One slot of an IdMap. */
typedef struct {
    uint64_t key;    /**< The key. */
    int id_plus_one; /**< 0 in an empty slot. */
} IdSlot;

/** The table. Start it as `{0}` and `free` its slots. */
typedef struct {
    IdSlot *slots;   /**< Open addressing. At most half are in use. */
    size_t capacity; /**< 0 or a power of two. */
    size_t count;    /**< How many are in use. */
} IdMap;

/** The hash of no bytes. */
#define EMPTY_HASH UINT64_C(0xCBF29CE484222325)

/** Goes on from a hash with more bytes (FNV-1a), to make a key of them. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

/** The index under a key, or -1. */
int id_map_get(const IdMap *map, uint64_t key);

/** Puts an index, which is not negative, under a key that has none. */
void id_map_put(IdMap *map, uint64_t key, int id);

#endif
