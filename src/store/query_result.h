/**
 * @file
 * The result of a query as text, and whether two results are the same. An SQL exercise is judged
 * by these two functions, on the command line and in the page.
 *
 * The text has a line for the names of the columns, and then a line for each row. Tabs separate
 * the values. NULL is `\N`, and a backslash, tab, line feed, carriage return or zero byte in a
 * value is `\\`, `\t`, `\n`, `\r` or `\0`.
 */
#ifndef BINGO_QUERY_RESULT_H
#define BINGO_QUERY_RESULT_H

#include "store/store.h"

/**
 * Runs one statement, within limits that suit the small games of an exercise.
 * @param store The database.
 * @param name What an error message calls the SQL.
 * @param sql The statement.
 * @param error Why it did not run, or was stopped.
 * @return Its result for the caller to free, or NULL.
 */
char *query_result_text(Store *store, const char *name, const char *sql, Text *error);

/**
 * Whether two results hold the same rows, each as often. The names of the columns do not count.
 * @param wanted The right result.
 * @param given The learner's.
 * @param any_order Whether the order of the rows is free.
 * @param difference If they differ, a sentence for the learner that says how.
 */
bool query_results_match(const char *wanted, const char *given, bool any_order, Text *difference);

#endif
