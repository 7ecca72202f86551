/**
 * @file
 * A user's own SQL on a trace database. It can read all of that file, and can do nothing else.
 */
#ifndef BINGO_QUERY_H
#define BINGO_QUERY_H

#include "store/store.h"

/** The most settings that a query may have. */
enum { MOST_SETTINGS = 64 };

/** How long a query may work without giving a row. */
enum {
    SECONDS_BEFORE_NOTE = 2,   /**< Then it is said to be slow. */
    DEFAULT_QUERY_SECONDS = 20 /**< Then it is stopped, unless the user says otherwise. */
};

/** What a value is. */
typedef enum { VALUE_NULL, VALUE_NUMBER, VALUE_TEXT, VALUE_BLOB } ValueType;

/** One value of a result, or a column's name. It lasts until the call that was given it returns. */
typedef struct {
    ValueType type;   /**< What it is. */
    const char *text; /**< Its bytes: the digits of a number, and none for NULL. */
    size_t size;      /**< How many. Text may hold any byte, zero included. */
} Value;

/** Who takes the results. Either of the first two stops the query by returning false. */
typedef struct {
    bool (*on_columns)(void *context, const Value *names, int count); /**< Starts each result. */
    bool (*on_row)(void *context, const Value *values, int count);    /**< Takes each row. */
    void (*on_note)(const char *note); /**< Takes advice on SQL that runs. It may be NULL. */
    void *context;                     /**< Passed to the first two. */
} RowSink;

/** Some SQL, and what it is run with. */
typedef struct {
    const char *name;            /**< What error messages call it. */
    const char *sql;             /**< One statement or more. */
    const char *const *settings; /**< Each "KEY=VALUE", for `:KEY`. Other parameters are NULL. */
    int setting_count;           /**< How many there are, up to `MOST_SETTINGS`. */
    bool single;                 /**< Refuse more than one statement. */
    int most_work;               /**< Stop after so many of SQLite's instructions; 0 for never. */
    int most_seconds; /**< Stop after working so long without giving a row; 0 for never. */
} Query;

/**
 * Checks every statement, and then runs each, handing on its rows as they come.
 * @return Whether all ran. If not, `error` says why, with the place and a mend if they are known;
 *         it is empty if the sink asked for the stop.
 */
bool query_run(Store *store, const Query *query, const RowSink *sink, Text *error);

#endif
