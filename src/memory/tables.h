/**
 * @file
 * How this folder adds to the tables of a Memory.
 */
#ifndef BINGO_TABLES_H
#define BINGO_TABLES_H

#include "base/array.h"
#include "memory/memory.h"

/** Appends `row` to the table that `MEMORY_TABLE(Row, rows, count)` declared in `*owner`. */
#define APPEND_ROW(owner, rows, count, row)                                               \
    do {                                                                                  \
        (owner)->rows = array_reserve((owner)->rows, &(owner)->rows##_capacity,           \
                                      (size_t)(owner)->count + 1, sizeof *(owner)->rows); \
        (owner)->rows[(owner)->count] = (row);                                            \
        (owner)->count++;                                                                 \
    } while (0)

/** A harmless copy that lives as long as the Memory. The control characters in `keep` stay. */
const char *memory_keep_string(Memory *memory, const char *string, const char *keep);

/** The part of memory_flaw() that concerns types. An object may still be without one. */
const char *memory_types_flaw(const Memory *memory);

#endif
