/**
 * @file
 * The inside of a Store, and the few calls through which this folder talks to SQLite.
 *
 * The first failure is kept, and every call after it does nothing. So a job reads as its plain
 * steps, and asks db_report() once, at its end, how they went.
 */
#ifndef BINGO_DATABASE_H
#define BINGO_DATABASE_H

#include "os/interrupt.h"
#include "store/batch.h"
#include "store/store.h"

/** The run being written. */
typedef struct {
    int number;         /**< Counted from 1. */
    int steps;          /**< How many events it has so far. */
    int passes;         /**< How many passes it has started. */
    int answer_step[3]; /**< By ::Part, the step of the latest answer, or 0. */
    Halt halt;          /**< Why it was halted, if it was. */
} OpenRun;

/** An open trace database. */
struct Store {
    sqlite3 *db;        /**< The connection. */
    Text problem;       /**< The first failure, or nothing. */
    bool writes;        /**< It was opened to write. */
    bool is_new;        /**< There was no file before. */
    Hold hold;          /**< A writer puts Ctrl-C off until the file is whole. */
    OpenRun run;        /**< The run being written. */
    Batch events;       /**< Rows on their way into `events`. */
    Batch bits;         /**< Into `bits`. */
    Batch pass_starts;  /**< Into `pass_starts`. */
    const Batch *shown; /**< The batch that SQL sees. */
    char path[];        /**< The file, as the user named it. */
};

/** Whether nothing has failed. */
static inline bool db_ok(const Store *store) {
    return store->problem.length == 0;
}

/** Notes a failure, in words that follow the file's name. Returns false. */
bool db_fail(Store *store, const char *format, ...) PRINTF_LIKE(2, 3);

/** Notes the failure that a result code of SQLite stands for, if any. Returns db_ok(). */
bool db_check(Store *store, int code);

/** Runs statements that give no rows. Returns db_ok(). */
bool db_run(Store *store, const char *sql);

/** Prepares a statement, for `sqlite3_finalize`. NULL, after a failure, is safe to bind and step.
 */
sqlite3_stmt *db_prepare(Store *store, const char *sql);

/** Steps a statement. Returns whether that gave a row. */
bool db_step(Store *store, sqlite3_stmt *statement);

/** The first value of a statement's first row, as an integer; 0 if there is none. */
long long db_number(Store *store, const char *sql);

/** A column of the current row as a string, valid until the next step; "" for NULL. */
const char *db_text(Store *store, sqlite3_stmt *statement, int column);

/** Ends a job: gives db_ok(), with the failure in `error`. A reader may then start another. */
bool db_report(Store *store, Text *error);

/** Opens a connection, if the path holds a trace database or may become one. Then db_report(). */
Store *db_open(const char *path, bool writes, Text *error);

/** Whether the database holds nothing at all. If it holds what is no trace, that is a failure. */
bool db_is_blank(Store *store);

/** Notes a failure unless this program knows the database's format. Returns db_ok(). */
bool db_check_format(Store *store);

/** The number of the latest run, or 0 if there is none. */
int db_last_run(Store *store);

#endif
