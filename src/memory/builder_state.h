/**
 * @file
 * The inside of a MemoryBuilder, which `builder.c`, `builder_writes.c` and `block_types.c` share.
 */
#ifndef BINGO_BUILDER_STATE_H
#define BINGO_BUILDER_STATE_H

#include "memory/address_map.h"

/** The bytes of a living object. All zeros, as `calloc` gives them, mean "as it started". */
typedef struct {
    uint64_t *words;  /**< Its words. */
    uint8_t *flipped; /**< For each word, a bit for each byte that is no longer as set or unset. */
    uint64_t *unset_bits; /**< For each word, as in ::UnsetBits; or NULL while there are none. */
    int size;             /**< The most bytes that it has had, over all its reallocations. */
} ObjectBytes;

/** What is needed only while recording. */
struct MemoryBuilder {
    Memory *memory;        /**< What is being filled. */
    int step;              /**< The current step, */
    int file;              /**< its file, */
    int line;              /**< and its line. */
    int call;              /**< The innermost call, or ::NO_ID. */
    int block_count;       /**< How many heap blocks there have been. */
    AddressMap addresses;  /**< The objects by address. */
    Numbers displaced;     /**< Room for address_map_add(). */
    IdMap array_types;     /**< The types of builder_array_type(), by element and count. */
    ObjectBytes **bytes;   /**< By storage; NULL until it is needed, and once it has ended. */
    size_t bytes_capacity; /**< How many of those there is room for. */
};

/** The bytes of a living object, with room for all of its size. */
ObjectBytes *builder_bytes(struct MemoryBuilder *builder, int object);

/** Frees the bytes of an object. */
void builder_drop_bytes(struct MemoryBuilder *builder, int object);

/** Gives a type to each object that has none. The Memory has no memory_flaw() but for that. */
void builder_type_blocks(struct MemoryBuilder *builder);

#endif
