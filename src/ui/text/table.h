/**
 * @file
 * A query's rows on standard output, as an aligned table.
 */
#ifndef BINGO_TABLE_H
#define BINGO_TABLE_H

#include "store/query.h"
#include "ui/print/output.h"

/** Runs a query and prints each result as it comes. What fails has complained. */
Status print_table(Store *store, const Query *query);

#endif
