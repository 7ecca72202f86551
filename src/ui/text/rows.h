/**
 * @file
 * A query's rows on standard output, as CSV or JSON. table.h has the table. All three print as the
 * rows come, so a result of any length needs little memory. What fails has complained.
 */
#ifndef BINGO_ROWS_H
#define BINGO_ROWS_H

#include "store/query.h"
#include "ui/print/json.h"
#include "ui/print/output.h"

/** Runs a query and prints its result as CSV, with a line of column names. */
Status print_csv(Store *store, const Query *query);

/** The same as JSON: an array with an object for each row. */
Status print_json_rows(Store *store, const Query *query);

/** A small result of whole numbers and text as such an array; or NULL, and `error` says why. */
json_t *rows_as_json(Store *store, const Query *query, Text *error);

/** Prints advice on a query on standard error: a RowSink's `on_note`. */
void print_query_note(const char *note);

/** The status of a query that has ended. It complains of an `error` that is not empty. */
Status query_status(bool ok, const Text *error);

#endif
