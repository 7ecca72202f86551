/**
 * @file
 * What a solver's source calls the index of its loop.
 */
#ifndef BINGO_INDEX_NAME_H
#define BINGO_INDEX_NAME_H

#include "memory/memory.h"

/**
 * Copies the `k` of a line that holds `TRACE_VISIT(run, k, ...)` into `name`, of `size` bytes.
 * @return False if the line has no such call, or if what it reports is not a plain variable.
 */
bool index_name_in(SourceLine line, char *name, size_t size);

#endif
