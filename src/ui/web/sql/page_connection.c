/*
 * store/connection.h for the page. SQLite is a WebAssembly module of its own, with its own memory.
 * Numbers pass straight between the two modules, and text is copied across by `sqlite.js`.
 * A file is one in SQLite's memory, and lasts as long as the worker.
 */
#include "store/connection.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "ui/web/engine/host.h"

/* An address in SQLite's memory. */
typedef unsigned Foreign;

#define SQLITE(type, name, ...) IMPORTED_FROM("sqlite3", #name) type name(__VA_ARGS__)
SQLITE(Foreign, sqlite3_malloc, int size);
SQLITE(void, sqlite3_free, Foreign block);
SQLITE(int, sqlite3_close_v2, Foreign db);
SQLITE(Foreign, sqlite3_errmsg, Foreign db);
SQLITE(int, sqlite3_error_offset, Foreign db);
SQLITE(int, sqlite3_prepare_v2, Foreign db, Foreign sql, int size, Foreign out, Foreign rest);
SQLITE(int, sqlite3_bind_null, Foreign statement, int parameter);
SQLITE(int, sqlite3_bind_int64, Foreign statement, int parameter, long long integer);
SQLITE(int, sqlite3_bind_double, Foreign statement, int parameter, double real);
SQLITE(int, sqlite3_bind_text, Foreign statement, int parameter, Foreign text, int size, int owner);
SQLITE(int, sqlite3_bind_blob, Foreign statement, int parameter, Foreign blob, int size, int owner);
SQLITE(int, sqlite3_bind_parameter_index, Foreign statement, Foreign name);
SQLITE(int, sqlite3_stmt_readonly, Foreign statement);
SQLITE(int, sqlite3_step, Foreign statement);
SQLITE(int, sqlite3_reset, Foreign statement);
SQLITE(int, sqlite3_finalize, Foreign statement);
SQLITE(int, sqlite3_column_count, Foreign statement);
SQLITE(Foreign, sqlite3_column_name, Foreign statement, int column);
SQLITE(int, sqlite3_column_type, Foreign statement, int column);
SQLITE(long long, sqlite3_column_int64, Foreign statement, int column);
SQLITE(double, sqlite3_column_double, Foreign statement, int column);
SQLITE(Foreign, sqlite3_column_text, Foreign statement, int column);
SQLITE(int, sqlite3_column_bytes, Foreign statement, int column);

#define BRIDGE(type, name, ...) IMPORTED_FROM("bridge", #name) type name(__VA_ARGS__)
BRIDGE(Foreign, bridge_open, const char *path, int longest_value, int most_columns);
BRIDGE(void, bridge_guard, Foreign db, const QueryGuard *guard, int instructions);
BRIDGE(void, bridge_put, Foreign to, const void *from, int size);
BRIDGE(void, bridge_get, void *to, Foreign from, int size);
BRIDGE(int, bridge_length, Foreign string);
BRIDGE(double, bridge_seconds, void);

/* SQLite's own numbers. */
enum { COPY_THE_VALUE = -1, NOT_A_DATABASE = 26, INTEGER = 1, REAL = 2, TEXT = 3, BLOB = 4 };

struct Connection {
    Foreign db;
};

struct Statement {
    Foreign own;
    char *copies[MOST_COLUMNS]; /* By column, the latest text that was asked for. */
};

/* A copy of some bytes and a zero, for sqlite3_free(). */
static Foreign copy_out(const char *bytes, int size) {
    Foreign copy = sqlite3_malloc(size + 1);
    if (copy == 0) {
        out_of_memory();
    }
    bridge_put(copy, bytes, size);
    bridge_put(copy + (Foreign)size, "", 1);
    return copy;
}

/* Replaces `*copy` by some of SQLite's bytes and a zero. */
static const char *copy_in(char **copy, Foreign bytes, int size) {
    *copy = reallocate(*copy, (size_t)size + 1, 1);
    bridge_get(*copy, bytes, size);
    (*copy)[size] = '\0';
    return *copy;
}

Connection *connection_open(const char *path, bool writes, Text *problem) {
    (void)writes;
    Foreign db = bridge_open(path, LONGEST_SQL_VALUE, MOST_COLUMNS);
    if (db == 0) {
        text_set(problem, "cannot be opened");
        return NULL;
    }
    Connection *connection = allocate(1, sizeof *connection);
    connection->db = db;
    return connection;
}

bool connection_commit(Connection *connection, Text *problem) {
    const char *sql = "COMMIT";
    Statement *statement;
    connection_prepare(connection, &sql, &statement);
    int code = statement_step(statement);
    statement_free(statement);
    if (!statement || code != SQL_DONE) {
        return FAIL(problem, "cannot be written: the page is out of memory");
    }
    return true;
}

void connection_close(Connection *connection) {
    if (connection) {
        sqlite3_close_v2(connection->db);
        free(connection);
    }
}

bool connection_explain(Connection *connection, int code, Text *problem) {
    (void)connection;
    if (code == NOT_A_DATABASE) {
        text_add(problem, "is not a trace database");
    }
    if (code == SQL_NO_MEMORY) {
        text_add(problem, "needs more memory than a page has; try 'bingo query'");
    }
    return code == NOT_A_DATABASE || code == SQL_NO_MEMORY;
}

int connection_error(Connection *connection, Text *message) {
    Foreign words = sqlite3_errmsg(connection->db);
    char *copy = NULL;
    text_set(message, "%s", copy_in(&copy, words, bridge_length(words)));
    free(copy);
    return sqlite3_error_offset(connection->db);
}

void connection_guard(Connection *connection, const QueryGuard *guard) {
    bridge_guard(connection->db, guard, INSTRUCTIONS_BETWEEN_LOOKS);
}

double connection_seconds(void) {
    return bridge_seconds();
}

int connection_insert(Connection *connection, const char *table, const SqlValue *values,
                      int columns, int rows) {
    Text insert;
    text_set(&insert, "INSERT OR FAIL INTO %s VALUES (?", table);
    for (int column = 1; column < columns; column++) {
        text_add(&insert, ", ?");
    }
    text_add(&insert, ")");
    const char *sql = insert.chars;
    Statement *statement;
    int code = connection_prepare(connection, &sql, &statement);
    for (int row = 0; statement && row < rows && code == SQL_OK; row++) {
        for (int column = 0; column < columns; column++) {
            statement_bind(statement, column + 1, values[row * columns + column]);
        }
        sqlite3_step(statement->own);
        code = sqlite3_reset(statement->own);
    }
    statement_free(statement);
    return code;
}

int connection_prepare(Connection *connection, const char **sql, Statement **statement) {
    Foreign results[2] = {0}; /* The statement, and the rest of the SQL. */
    Foreign out = copy_out((const char *)results, sizeof results);
    Foreign text = copy_out(*sql, (int)strlen(*sql));
    int code = sqlite3_prepare_v2(connection->db, text, -1, out, out + sizeof(Foreign));
    bridge_get(results, out, sizeof results);
    sqlite3_free(out);
    sqlite3_free(text);
    *statement = NULL;
    if (code == SQL_OK) {
        *sql += results[1] - text;
    }
    if (results[0] != 0) {
        *statement = allocate(1, sizeof **statement);
        (*statement)->own = results[0];
    }
    return code;
}

void statement_bind(Statement *statement, int parameter, SqlValue value) {
    if (!statement) {
        return;
    }
    if (value.type == SQL_NULL) {
        sqlite3_bind_null(statement->own, parameter);
    } else if (value.type == SQL_INTEGER) {
        sqlite3_bind_int64(statement->own, parameter, value.integer);
    } else if (value.type == SQL_REAL) {
        sqlite3_bind_double(statement->own, parameter, value.real);
    } else {
        Foreign bytes = copy_out(value.bytes, value.size);
        if (value.type == SQL_TEXT) {
            sqlite3_bind_text(statement->own, parameter, bytes, value.size, COPY_THE_VALUE);
        } else {
            sqlite3_bind_blob(statement->own, parameter, bytes, value.size, COPY_THE_VALUE);
        }
        sqlite3_free(bytes);
    }
}

int statement_parameter(Statement *statement, const char *name) {
    Foreign copy = copy_out(name, (int)strlen(name));
    int parameter = sqlite3_bind_parameter_index(statement->own, copy);
    sqlite3_free(copy);
    return parameter;
}

bool statement_only_reads(Statement *statement) {
    return sqlite3_stmt_readonly(statement->own);
}

int statement_step(Statement *statement) {
    if (!statement) {
        return SQL_DONE;
    }
    return sqlite3_step(statement->own);
}

int statement_column_count(Statement *statement) {
    return sqlite3_column_count(statement->own);
}

const char *statement_column_name(Statement *statement, int column) {
    Foreign name = sqlite3_column_name(statement->own, column);
    return copy_in(&statement->copies[column], name, bridge_length(name));
}

SqlValue statement_column_text(Statement *statement, int column) {
    Foreign text = sqlite3_column_text(statement->own, column);
    int size = sqlite3_column_bytes(statement->own, column);
    return (SqlValue){SQL_TEXT, size, .bytes = copy_in(&statement->copies[column], text, size)};
}

SqlValue statement_column(Statement *statement, int column) {
    int type = sqlite3_column_type(statement->own, column);
    if (type == INTEGER) {
        return (SqlValue){SQL_INTEGER, .integer = sqlite3_column_int64(statement->own, column)};
    }
    if (type == REAL) {
        return (SqlValue){SQL_REAL, .real = sqlite3_column_double(statement->own, column)};
    }
    if (type != TEXT && type != BLOB) {
        return (SqlValue){.type = SQL_NULL};
    }
    SqlValue value = statement_column_text(statement, column);
    value.type = type == TEXT ? SQL_TEXT : SQL_BLOB;
    return value;
}

void statement_free(Statement *statement) {
    if (!statement) {
        return;
    }
    sqlite3_finalize(statement->own);
    for (int column = 0; column < MOST_COLUMNS; column++) {
        free(statement->copies[column]);
    }
    free(statement);
}
