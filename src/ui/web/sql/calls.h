/**
 * @file
 * What the SQL console's worker calls. Each gives a reply or a refusal, as engine/reply.h says.
 *
 * There is one database at a time. Either console_begin(), some runs and console_commit() make
 * it, or console_open() takes a file that `sqlite.js` has put in place.
 */
#ifndef BINGO_SQL_CALLS_H
#define BINGO_SQL_CALLS_H

#include "store/connection.h"
#include "ui/web/engine/host.h"

/** Starts a database at `path`, for the game of this text, or for none if it is "". */
EXPORTED void console_begin(const char *path, const char *game_text);

/** Adds a packed run, under its number or 0 for the next. Replies as console_load_run() does. */
EXPORTED void console_add_packed(int run, const char *packed, size_t size);

/** Plays one of the kit's solvers, and adds its run. Replies `{run, solver, pitfall}`. */
EXPORTED void console_add_solver(const char *name);

/** Ends the database, and opens it for queries. */
EXPORTED void console_commit(void);

/** Opens a user's file. Replies `{game, runs}`: the game's text and the runs' numbers. */
EXPORTED void console_open(const char *path);

/**
 * Packs a run for the replay; of a long one, the steps around `step`, or around the end for 0.
 * Replies `{run, solver, pitfall, packed}`, and for a part of a run `{first, last, total}` too.
 */
EXPORTED void console_load_run(int run, int step);

/** Replies `{views, queries}`: the views with their columns, and the stock queries. */
EXPORTED void console_catalogue(void);

/**
 * Runs SQL, or a stock query or a view by its name. `settings` has a KEY=VALUE on each line.
 * Replies `{results: [{lines, isCut}]}`. `lines` is the names and then the rows, with tabs between
 * the values; each value follows a letter for its type: `n` a number, `t` text, `0` NULL.
 */
EXPORTED void console_query(const char *sql, const char *settings);

/** The same for one statement, as CSV. Replies `{csv}`. */
EXPORTED void console_csv(const char *sql, const char *settings);

/** Judges an answer to an exercise. Replies `{given}`, and `{difference}` if it is wrong. */
EXPORTED void console_judge(const char *sql, const char *wanted, bool any_order);

/** Asks a QueryGuard whether an action is allowed. An absent string is "". */
EXPORTED bool console_guard_allows(const QueryGuard *guard, int action, const char *name,
                                   const char *argument);

/** Asks a QueryGuard whether to stop. */
EXPORTED bool console_guard_stops(const QueryGuard *guard);

#endif
