/**
 * @file
 * A query's rows on standard output, as a table, CSV or JSON. All three print as the rows come,
 * so a result of any length needs little memory.
 */
#ifndef BINGO_ROWS_H
#define BINGO_ROWS_H

#include <stdio.h>

#include "store/query.h"
#include "ui/print/output.h"

/** Runs a query and prints each result as an aligned table. What fails has complained. */
Status print_table(Store *store, const Query *query);

/** The same as CSV, with a line of column names. */
Status print_csv(Store *store, const Query *query);

/** The same as JSON: an array with an object for each row. */
Status print_json_rows(Store *store, const Query *query);

/** The longest spelling of one character or byte, with its terminator. */
enum { SPELLING_BYTES = 8 };

/**
 * Spells the character of a value that starts at `*at`, and moves past it. A control character
 * that is not in `keep` becomes an escape such as `\x1b`, and a blob's byte two hex digits.
 * @return The character, or 0 if it was escaped.
 */
int value_spell(const Value *value, size_t *at, const char *keep, char out[SPELLING_BYTES]);

/** The status of a query that has ended. It complains of an `error` that is not empty. */
Status query_status(bool ok, const Text *error);

#endif
