/**
 * @file
 * The inside of a Store, and how this folder runs its own SQL.
 *
 * The first failure is kept, and every call after it does nothing. So a job reads as its plain
 * steps, and asks db_report() once, at its end, how they went.
 */
#ifndef BINGO_DATABASE_H
#define BINGO_DATABASE_H

#include <string.h>

#include "store/connection.h"
#include "store/store.h"

/** Rows on their way into a table. Start it as `{.table = "name"}`, and end with db_flush(). */
typedef struct {
    const char *table; /**< The table. */
    int columns;       /**< How many values a row has. */
    int rows;          /**< How many rows wait. */
    SqlValue *values;  /**< Those rows. They own their text and blobs. */
    size_t bytes;      /**< How much that text is. */
} RowBuffer;

/** The run being written. */
typedef struct {
    int number;             /**< Counted from 1. */
    bool is_program;        /**< Its passes start with no ::EVENT_PASS. */
    int steps;              /**< How many events it has so far. */
    int pass;               /**< The pass of the latest. */
    int file;               /**< The file of the latest. */
    int answer_step[3];     /**< By ::Part, the step of the latest answer, or 0. */
    Halt halt;              /**< Why it was halted, if it was. */
    RowBuffer events;       /**< Rows on their way into `events`. */
    RowBuffer bits;         /**< Into `bits`. */
    RowBuffer pass_starts;  /**< Into `pass_starts`. */
    RowBuffer file_changes; /**< Into `run_file_changes`. */
} OpenRun;

/** An open trace database. */
struct Store {
    Connection *connection;   /**< To SQLite. */
    Text problem;             /**< The first failure, or nothing. */
    bool writes;              /**< It was opened to write. */
    int format;               /**< The format of the file. */
    bool has_temporary_views; /**< schema_prepare_to_query() has done its work. */
    int least_next_run;       /**< See store_number_next_run(). */
    OpenRun run;              /**< The run being written. */
    char path[];              /**< The file, as the user named it. */
};

/** An integer as a value. */
static inline SqlValue sql_integer(long long integer) {
    return (SqlValue){.type = SQL_INTEGER, .integer = integer};
}

/** An integer as a value, or NULL if it is `none`. */
static inline SqlValue sql_optional(long long integer, long long none) {
    if (integer == none) {
        return (SqlValue){.type = SQL_NULL};
    }
    return sql_integer(integer);
}

/** Some bytes as text. */
static inline SqlValue sql_bytes(const char *bytes, int size) {
    return (SqlValue){.type = SQL_TEXT, .size = size, .bytes = bytes};
}

/** A string as text. */
static inline SqlValue sql_text(const char *string) {
    return sql_bytes(string, (int)strlen(string));
}

/** Whether nothing has failed. */
static inline bool db_ok(const Store *store) {
    return store->problem.length == 0;
}

/** Notes a failure, in words that follow the file's name. Returns false. */
bool db_fail(Store *store, const char *format, ...) PRINTF_LIKE(2, 3);

/** Notes the failure that a result code stands for, if any. Returns db_ok(). */
bool db_check(Store *store, int code);

/** Ends a job: gives db_ok(), with the failure in `error`. A reader may then start another. */
bool db_report(Store *store, Text *error);

/** Runs statements, and drops any rows. Returns db_ok(). */
bool db_run(Store *store, const char *sql);

/** Prepares a statement, for statement_free(). It is NULL after a failure. */
Statement *db_prepare(Store *store, const char *sql);

/** The same, with a run's number as the first parameter. */
Statement *db_prepare_for_run(Store *store, const char *sql, int run);

/** Steps a statement. Returns whether that gave a row. */
bool db_step(Store *store, Statement *statement);

/** The first value of a statement's first row, if it is an integer; or 0. */
long long db_number(Store *store, const char *sql);

/** A column of the current row as a string, valid until the next step; "" for NULL. */
const char *db_text(Statement *statement, int column);

/** A column that must hold an integer, or else NULL, which gives `none`. Others are a failure. */
long long db_integer(Store *store, Statement *statement, int column, long long none);

/** The same for an `int`. A number that does not fit one is a failure too. */
int db_int(Store *store, Statement *statement, int column, int none);

/** Adds a copy of a row to a buffer, which is stored whenever it is full. */
void db_add_values(Store *store, RowBuffer *buffer, const SqlValue *values, int count);

/** Calls db_add_values() with the values that follow `buffer`. */
#define DB_ADD_ROW(store, buffer, ...)                                         \
    do {                                                                       \
        const SqlValue row_[] = {__VA_ARGS__};                                 \
        db_add_values(store, buffer, row_, (int)(sizeof row_ / sizeof *row_)); \
    } while (0)

/** Stores the rows that wait in a buffer, and frees its memory. It may be used again. */
void db_flush(Store *store, RowBuffer *buffer);

/** Opens a connection, or notes why not. Then db_report(). Returns NULL for an empty name. */
Store *db_open(const char *path, bool writes, Text *error);

/** Whether the database holds nothing at all. If it holds what is no trace, that is a failure. */
bool db_is_blank(Store *store);

/** Reads the format, and notes a failure unless this program knows it. Returns db_ok(). */
bool db_check_format(Store *store);

#endif
