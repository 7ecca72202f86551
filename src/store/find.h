/**
 * @file
 * The part of `find.c` that only this folder needs.
 */
#ifndef BINGO_FIND_H
#define BINGO_FIND_H

#include "store/database.h"

/** The number of the latest run, or 0 if there is none. */
int find_last_run(Store *store);

#endif
