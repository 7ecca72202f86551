/**
 * @file
 * What `bingo query` shows without a query: the runs, the views and the stock queries.
 */
#ifndef BINGO_CONTENTS_H
#define BINGO_CONTENTS_H

#include "cli/command.h"
#include "store/store.h"

/** Prints all three for a reader. `store` is the database of the first operand. */
Status print_contents(const Arguments *args, Store *store);

/** Prints all three as one JSON object. */
Status print_contents_json(Store *store);

#endif
