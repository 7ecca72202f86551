/* Makes, edits and compares trace databases, for the tests of the store. */
#ifndef BINGO_DATABASES_H
#define BINGO_DATABASES_H

#include "store/store.h"
#include "support/shell.h"

/* Opens a database, adds one run, commits and closes. */
bool try_to_store(const char *path, const Game *game, const Recording *recording, bool replace,
                  Text *error);

/* Adds a run of each solver, named with spaces between, to the database of a game or a sample. */
void store_solvers(const char *path, const Game *game, const char *solvers);
void store_sample(const char *path, const char *sample, const char *solvers);

/* Loads the game and every run, and gives how many runs there are; or 0, and `error` says why. */
int load_all(const char *path, Text *error);

/* Runs SQL with no guard, as a user may in the sqlite3 shell. */
void edit(const char *path, const char *sql);

/* Fails unless a query gives these rows, written with | between values and ; after each row. */
#define assert_rows(path, sql, rows) assert_string_equal(rows_of(path, sql, NULL).chars, rows)

/* Those rows, or else the error. `settings` is NULL, or some KEY=VALUE with spaces between. */
Text rows_of(const char *path, const char *sql, const char *settings);

/* Remembers every file in the current folder, and fails if any has since come, gone or changed. */
Text snapshot(void);
#define assert_untouched(before) assert_string_equal(snapshot().chars, (before).chars)

#endif
