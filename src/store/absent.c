/* The connection of a build without SQLite. No database opens, and the message says what is
 * missing, so every command that needs none still works. Nothing reaches the other functions. */
#include "store/connection.h"

/* NOLINTBEGIN(misc-unused-parameters) */
#pragma GCC diagnostic ignored "-Wunused-parameter"

Connection *connection_open(const char *path, bool writes, Text *problem) {
    text_set(problem, "cannot be used: this bingo was built without SQLite; install SQLite's "
                      "headers (libsqlite3-dev) and build again");
    return NULL;
}

/* clang-format off */
bool connection_commit(Connection *connection, Text *problem) { return false; }
void connection_close(Connection *connection) {}
bool connection_explain(Connection *connection, int code, Text *problem) { return false; }
int connection_error(Connection *connection, Text *message) { return -1; }
void connection_guard(Connection *connection, const QueryGuard *guard) {}
double connection_seconds(void) { return 0; }
int connection_insert(Connection *connection, const char *table, const SqlValue *values,
                      int columns, int rows) { return SQL_ERROR; }
int connection_prepare(Connection *connection, const char **sql,
                       Statement **statement) { return SQL_ERROR; }
void statement_bind(Statement *statement, int parameter, SqlValue value) {}
int statement_parameter(Statement *statement, const char *name) { return 0; }
bool statement_only_reads(Statement *statement) { return true; }
int statement_step(Statement *statement) { return SQL_DONE; }
int statement_column_count(Statement *statement) { return 0; }
const char *statement_column_name(Statement *statement, int column) { return ""; }
SqlValue statement_column(Statement *statement, int column) { return (SqlValue){0}; }
SqlValue statement_column_text(Statement *statement, int column) { return (SqlValue){0}; }
void statement_free(Statement *statement) {}
/* clang-format on */
/* NOLINTEND(misc-unused-parameters) */
