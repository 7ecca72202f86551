/**
 * @file
 * Help for a beginner's SQL: where it goes wrong, and how to mend it.
 */
#ifndef BINGO_SQL_HELP_H
#define BINGO_SQL_HELP_H

#include "store/store.h"

/** Some advice. */
typedef struct {
    const char *place; /**< The place in the SQL that it is about, or NULL. */
    Text words;        /**< A sentence or two; or nothing, if there is no advice to give. */
} SqlAdvice;

/**
 * Advice on a statement that SQLite refused.
 * @param store The database, with a guard on its connection.
 * @param sql It starts with the statement.
 * @param message SQLite's words.
 * @param place Where in `sql` SQLite saw the error, or NULL.
 */
SqlAdvice sql_advise_on_error(Store *store, const char *sql, const char *message,
                              const char *place);

#endif
