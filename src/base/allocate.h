/**
 * @file
 * Memory that is always there. When it runs out the program ends, so no caller has to check.
 */
#ifndef BINGO_ALLOCATE_H
#define BINGO_ALLOCATE_H

#include <stddef.h>

/** Says that memory ran out, and ends the work. Each front end defines this in its own way. */
_Noreturn void out_of_memory(void);

/** Returns `pointer`, which a library has just allocated, or calls out_of_memory() for NULL. */
void *allocated(void *pointer);

/** Zeroed memory for `count` items of `size` bytes, for the caller to free. It is never NULL. */
void *allocate(size_t count, size_t size);

/** Resizes a block, which may be NULL, as `realloc` does. The result is never NULL. */
void *reallocate(void *block, size_t count, size_t size);

#endif
