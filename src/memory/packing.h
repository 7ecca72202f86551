/**
 * @file
 * A Memory as a few bytes a write, for a trace database and for a page.
 */
#ifndef BINGO_PACKING_H
#define BINGO_PACKING_H

#include "memory/memory.h"

/** Packs a Memory. Returns `*size` bytes for the caller to free. */
unsigned char *memory_pack(const Memory *memory, size_t *size);

/**
 * Unpacks, checks and indexes the Memory of a run of `steps` steps. Any bytes are safe.
 * @return The Memory; or NULL, and then `*flaw` says what is wrong.
 */
Memory *memory_unpack(const void *bytes, size_t size, int steps, const char **flaw);

#endif
