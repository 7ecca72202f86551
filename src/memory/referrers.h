/**
 * @file
 * For each heap block, the pointers that lead to it at any step. Names of places come from these.
 */
#ifndef BINGO_REFERRERS_H
#define BINGO_REFERRERS_H

#include "memory/memory.h"

/** The lists. */
typedef struct Referrers Referrers;

/** A point in a run: the end of a step, or a write within it. */
typedef struct {
    int step;      /**< The step. */
    int end_write; /**< How many writes have been made. */
    int write;     /**< The write at which it stops within the step, or ::NO_ID. */
} RunPoint;

/** Whether an object exists at a point. Within a step, one that the step ends may still do so. */
bool object_exists_at(const Memory *memory, int object, RunPoint point);

/** Lists all the writes of pointers to blocks, for referrers_free(). */
Referrers *referrers_new(const Memory *memory);

/** Frees the lists. */
void referrers_free(Referrers *referrers);

/**
 * Finds writes that made a pointer to a block, in a living object, which still holds at a
 * point. Where there are more than `most`, it gives the oldest few and the newest.
 * @return How many it put into `writes`.
 */
int referrers_find(const Referrers *referrers, RunPoint point, int block, int *writes, int most);

/** The block that has an object's bytes at a point: itself, unless it was reallocated. */
int referrers_successor(const Referrers *referrers, RunPoint point, int object);

#endif
