/**
 * @file
 * The heap blocks that each step of a program frees. A Memory lists its blocks by birth alone.
 */
#ifndef BINGO_FREES_H
#define BINGO_FREES_H

#include "memory/memory.h"

/** A block that is freed. */
typedef struct {
    int step;   /**< The step that frees it. */
    int number; /**< As in MemoryObject. */
} FreedBlock;

/** All the blocks that a run frees, by step. `free` its items. */
typedef struct {
    FreedBlock *items; /**< The blocks. */
    int count;         /**< How many there are. */
} Frees;

/** Lists them. A block that `realloc` has replaced is not among them. */
Frees frees_of(const Memory *memory);

/** The blocks that a step frees. It sets `*count` to how many there are. */
const FreedBlock *frees_at(const Frees *frees, int step, int *count);

#endif
