/**
 * @file
 * All that the store asks of SQLite.
 *
 * The rest of this folder is plain C above these calls. `native/` implements them with the
 * system's library and files, the page with SQLite as WebAssembly, and `absent.c` with a refusal.
 * They behave as their namesakes in https://sqlite.org/c3ref/funclist.html, and take a NULL
 * statement as one that does nothing.
 */
#ifndef BINGO_CONNECTION_H
#define BINGO_CONNECTION_H

#include "base/text.h"

/** An open database. */
typedef struct Connection Connection;

/** A prepared statement. */
typedef struct Statement Statement;

/** Those of SQLite's result codes that the store tells apart. Others may come too. */
enum {
    SQL_OK = 0,        /**< Success. */
    SQL_ERROR = 1,     /**< The SQL is wrong. */
    SQL_NO_MEMORY = 7, /**< SQLite ran out of memory. */
    SQL_READ_ONLY = 8, /**< A write was refused. */
    SQL_STOPPED = 9,   /**< The work was interrupted. */
    SQL_SCHEMA = 17,   /**< The schema was not as SQLite thought. */
    SQL_TOO_BIG = 18,  /**< A value is too long. */
    SQL_MISMATCH = 20, /**< A value has the wrong type. */
    SQL_DENIED = 23,   /**< A QueryGuard refused. */
    SQL_ROW = 100,     /**< A row is ready. */
    SQL_DONE = 101     /**< There are no more rows. */
};

/** Those of SQLite's actions that a QueryGuard looks for. */
enum {
    ACTION_PRAGMA = 19,      /**< `PRAGMA` */
    ACTION_TRANSACTION = 22, /**< `BEGIN` and its like. */
    ACTION_ATTACH = 24,      /**< `ATTACH` */
    ACTION_DETACH = 25,      /**< `DETACH` */
    ACTION_SAVEPOINT = 32    /**< `SAVEPOINT` and `RELEASE`. */
};

/** Limits that every connection sets. */
enum {
    LONGEST_SQL_VALUE = 16 << 20,       /**< The bytes of one value. */
    MOST_COLUMNS = 200,                 /**< The columns of a query's result. */
    INSTRUCTIONS_BETWEEN_LOOKS = 100000 /**< Of SQLite's own: a few milliseconds of work. */
};

/** SQLite's types. */
typedef enum { SQL_NULL, SQL_INTEGER, SQL_REAL, SQL_TEXT, SQL_BLOB } SqlType;

/** A value on its way into or out of SQLite. All zeros is NULL. */
typedef struct {
    SqlType type; /**< Its type. */
    int size;     /**< The length of `bytes`. */
    /** @cond */
    union {
        long long integer;
        double real;
        const char *bytes; /* Borrowed. Those that come out of SQLite are followed by a zero. */
    };
    /** @endcond */
} SqlValue;

/** What watches over a user's own SQL. */
typedef struct {
    bool (*allows)(int action, const char *name, const char *argument); /**< As an authorizer. */
    bool (*should_stop)(void *context); /**< Asked every ::INSTRUCTIONS_BETWEEN_LOOKS. */
    void *context;                      /**< Passed to `should_stop`. */
} QueryGuard;

/**
 * Opens a file that is, or may become, a trace database. The connection trusts nothing in the
 * file: it runs no trigger, and no view unless it is guarded.
 * @return The connection; or NULL, and then `problem` has words to follow the file's name.
 */
Connection *connection_open(const char *path, bool writes, Text *problem);

/** Commits a writer's transaction. If that fails, `problem` says why, as above. */
bool connection_commit(Connection *connection, Text *problem);

/** Closes a connection, which may be NULL. What was not committed is dropped. */
void connection_close(Connection *connection);

/** Adds words, as above, for a failure of the file's or the system's. Returns false for others. */
bool connection_explain(Connection *connection, int code, Text *problem);

/** SQLite's words for the latest failure. Returns its offset in the SQL, or -1. */
int connection_error(Connection *connection, Text *message);

/** Starts to run a user's SQL under a guard, with views; or with NULL goes back to our own. */
void connection_guard(Connection *connection, const QueryGuard *guard);

/** A clock, in seconds, that stands still while the work waits for its reader. */
double connection_seconds(void);

/** Adds rows of `columns` values each to a table. Returns a result code. */
int connection_insert(Connection *connection, const char *table, const SqlValue *values,
                      int columns, int rows);

/** Prepares the first statement of `*sql`, and moves `*sql` past it. A comment gives NULL. */
int connection_prepare(Connection *connection, const char **sql, Statement **statement);

/** Binds an integer, or a copy of a text, to a parameter, counted from 1. */
void statement_bind(Statement *statement, int parameter, SqlValue value);

/** The number of a parameter such as ":run", or 0 if the statement has none such. */
int statement_parameter(Statement *statement, const char *name);

/** Whether a statement leaves the database as it is. */
bool statement_only_reads(Statement *statement);

/** Runs a statement to its next row. Returns a result code. */
int statement_step(Statement *statement);

/** How many columns a statement's rows have. */
int statement_column_count(Statement *statement);

/** A column's name, valid until the next step. */
const char *statement_column_name(Statement *statement, int column);

/** A column of the current row, valid until the next step. */
SqlValue statement_column(Statement *statement, int column);

/** The same as text, with a number spelled as SQLite spells it. NULL is "". */
SqlValue statement_column_text(Statement *statement, int column);

/** Frees a statement. */
void statement_free(Statement *statement);

#endif
