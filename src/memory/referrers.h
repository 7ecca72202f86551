/**
 * @file
 * For each heap block, the pointers that lead to it at any step. Names of places come from these.
 */
#ifndef BINGO_REFERRERS_H
#define BINGO_REFERRERS_H

#include "memory/view.h"

/** Lists all the writes of pointers to blocks, for referrers_free(). */
Referrers *referrers_new(const Memory *memory);

/** Frees the lists. */
void referrers_free(Referrers *referrers);

/**
 * Finds writes that made a pointer to a block, in a living object, which still holds at the view's
 * step. Where there are more than `most`, it gives the oldest few and the newest.
 * @return How many it put into `writes`.
 */
int referrers_find(const MemoryView *view, int block, int *writes, int most);

/** The block that has an object's bytes at the view's step: itself, unless it was reallocated. */
int referrers_successor(const MemoryView *view, int object);

#endif
