/**
 * @file
 * What `bingo query` shows without a query: the runs, the views and the stock queries.
 */
#ifndef BINGO_CONTENTS_H
#define BINGO_CONTENTS_H

#include "store/store.h"
#include "ui/print/output.h"

/** Prints all three for a reader. Its examples start with `command`, such as "bingo query a.db". */
Status print_contents(Store *store, const char *command);

/** Prints all three as one JSON object. */
Status print_contents_json(Store *store);

#endif
