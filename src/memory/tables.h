/**
 * @file
 * How this folder adds to the tables of a Memory.
 */
#ifndef BINGO_TABLES_H
#define BINGO_TABLES_H

#include "base/array.h"

/** Appends `row` to the table that `MEMORY_TABLE(Row, rows, count)` declared in `*owner`. */
#define APPEND_ROW(owner, rows, count, row)                                               \
    do {                                                                                  \
        (owner)->rows = array_reserve((owner)->rows, &(owner)->rows##_capacity,           \
                                      (size_t)(owner)->count + 1, sizeof *(owner)->rows); \
        (owner)->rows[(owner)->count] = (row);                                            \
        (owner)->count++;                                                                 \
    } while (0)

#endif
