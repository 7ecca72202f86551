/**
 * @file
 * All that a program wrote, one scalar at a time: the rows of the view `writes`.
 */
#ifndef BINGO_SCALAR_WRITES_H
#define BINGO_SCALAR_WRITES_H

#include "memory/value.h"

/** One scalar, written by an assignment or as a part of a copy or a fill. */
typedef struct {
    const MemoryWrite *write; /**< It has the step, the file and the line. */
    int function;             /**< The function that wrote, or ::NO_ID. */
    MemoryPlace place;        /**< The scalar. */
    MemoryValue old_value;    /**< What it held. Only `is_set` and the number are filled in. */
    MemoryValue new_value;    /**< What it holds now. */
    const MemoryView *before; /**< The moment before the write. */
    const MemoryView *after;  /**< The moment after it. */
} ScalarWrite;

/** Sets `name` to the scalar's. A block that gets its first pointer later in the step goes by that.
 */
void scalar_write_name(const ScalarWrite *scalar, Text *name);

/** Takes one scalar, which lasts until it returns. Returns false to stop. */
typedef bool ScalarVisitor(void *context, const ScalarWrite *scalar);

/** Visits the scalars in the order in which they were written. */
void scalar_writes_visit(const Memory *memory, ScalarVisitor *visit, void *context);

#endif
