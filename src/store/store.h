/**
 * @file
 * Trace databases: one game and its runs, in a plain SQLite file.
 *
 * A function that fails says why in `error`, naming the file, and leaves the file as it was.
 */
#ifndef BINGO_STORE_H
#define BINGO_STORE_H

#include "base/text.h"
#include "trace/recording.h"

/** What stands in the header of a trace database. */
enum {
    TRACE_APPLICATION_ID = 0x42494E47, /**< "BING". */
    TRACE_FORMAT = 2                   /**< The newest format that this program knows. */
};

/** An open trace database. */
typedef struct Store Store;

/** Whether a regular file starts as an SQLite database does, and so is no game file. */
bool store_is_database(const char *path);

/** Opens a trace database to read it. Returns NULL if that fails. */
Store *store_open(const char *path, Text *error);

/** Closes a database, which may be NULL. What was not committed is dropped. */
void store_close(Store *store);

/** Loads the game, for game_free(). It is all zeros if the database has none. */
bool store_load_game(Store *store, Game *game, Text *error);

/** The number of the latest run. Runs count from 1. Returns 0 if there is none. */
int store_last_run(Store *store, Text *error);

/** The number of the first run after `run`, which may be 0; or 0 if there is none. */
int store_next_run(Store *store, int run);

/**
 * Finds a run by its number, or the latest run of the solver of that name.
 * @return Its number; or 0, and then `error` lists the runs that there are.
 */
int store_find_run(Store *store, const char *number_or_solver, Text *error);

/** Loads a run of `game`, and checks all of it. Call recording_free() whatever it returns. */
bool store_load_run(Store *store, const Game *game, int run, Recording *recording, Text *error);

/**
 * Opens or creates a database, to add runs of `game` in one transaction.
 *
 * Until store_close(), a signal that would end the process, such as Ctrl-C, makes the work fail
 * instead. It takes its usual effect once the file is whole again.
 * A file of format 1 that keeps its runs is given to store_upgrade_if_possible().
 * @param path The file.
 * @param game It must be the database's game, unless that is replaced or either is all zeros.
 * @param replace Whether to drop what the trace database held, once the commit succeeds.
 * @param error Why it failed.
 * @return The store, or NULL.
 */
Store *store_open_to_write(const char *path, const Game *game, bool replace, Text *error);

/**
 * Makes the file one of format 2, unless the user's own tables have names that it needs. A new
 * file is of format 1 until this is called, or until a run needs format 2.
 */
void store_upgrade_if_possible(Store *store);

/** Gives the next run this number, if no run has that or a higher one. */
void store_number_next_run(Store *store, int run);

/**
 * Adds a run, with its Memory and its findings. An ::Excerpt keeps the step numbers of the whole
 * run, so it can be queried but not loaded again.
 * @return Its number, or 0 if that fails.
 */
int store_add_run(Store *store, const Recording *recording, Text *error);

/** Starts a solver's run, whose events are still to come. Returns its number, or 0 on failure. */
int store_begin_run(Store *store, const Author *author, Text *error);

/**
 * Adds an event to the Store at `context`: a Listener's `on_event`.
 * @return False if that fails, and then store_end_run() says why.
 */
bool store_add_event(void *context, const Event *event);

/** Ends the run, with a note on its halt or "". Fails if any of its events did. */
bool store_end_run(Store *store, const char *note, Text *error);

/** Makes every ended run part of the file. Until then, none is. */
bool store_commit(Store *store, Text *error);

#endif
