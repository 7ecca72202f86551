/* Running SQL through the system's SQLite. A Statement is SQLite's own, under another name. */
#include <time.h>

#include "base/allocate.h"
#include "store/native/native.h"

static sqlite3_stmt *own(Statement *statement) {
    return (sqlite3_stmt *)statement;
}

int connection_error(Connection *connection, Text *message) {
    text_set(message, "%s", sqlite3_errmsg(connection->db));
#if SQLITE_VERSION_NUMBER >= 3038000
    return sqlite3_error_offset(connection->db);
#else
    return -1;
#endif
}

static int authorize(void *context, int action, const char *name, const char *argument,
                     const char *database, const char *view) {
    (void)database;
    (void)view;
    const Connection *connection = context;
    if (connection->guard->allows(action, name, argument)) {
        return SQLITE_OK;
    }
    return SQLITE_DENY;
}

void connection_guard(Connection *connection, const QueryGuard *guard) {
    connection->guard = guard;
    sqlite3_limit(connection->db, SQLITE_LIMIT_COLUMN, MOST_COLUMNS);
    sqlite3_db_config(connection->db, SQLITE_DBCONFIG_ENABLE_VIEW, guard != NULL, NULL);
    sqlite3_set_authorizer(connection->db, guard ? authorize : NULL, connection);
}

double connection_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

/* OR FAIL spares SQLite a journal for each statement: the store undoes all or nothing. */
int connection_insert(Connection *connection, const char *table, const SqlValue *values,
                      int columns, int rows) {
    if (interrupt_waits()) {
        return SQLITE_INTERRUPT;
    }
    Text sql;
    text_set(&sql, "INSERT OR FAIL INTO %s SELECT c0", table);
    for (int column = 1; column < columns; column++) {
        text_add(&sql, ", c%d", column);
    }
    text_add(&sql, " FROM bingo_batch");
    connection->batch = (Batch){values, columns, rows};
    int code = sqlite3_exec(connection->db, sql.chars, NULL, NULL, NULL);
    connection->batch = (Batch){0};
    return code;
}

int connection_prepare(Connection *connection, const char **sql, Statement **statement) {
    sqlite3_stmt *prepared = NULL;
    int code = sqlite3_prepare_v2(connection->db, *sql, -1, &prepared, sql);
    *statement = (Statement *)prepared;
    return code;
}

void statement_bind(Statement *statement, int parameter, SqlValue value) {
    int code = SQLITE_OK;
    if (value.type == SQL_INTEGER) {
        code = sqlite3_bind_int64(own(statement), parameter, value.integer);
    } else if (value.type == SQL_TEXT) {
        code =
            sqlite3_bind_text(own(statement), parameter, value.bytes, value.size, SQLITE_TRANSIENT);
    }
    if (code == SQLITE_NOMEM) {
        out_of_memory();
    }
}

int statement_parameter(Statement *statement, const char *name) {
    return sqlite3_bind_parameter_index(own(statement), name);
}

bool statement_only_reads(Statement *statement) {
    return sqlite3_stmt_readonly(own(statement));
}

int statement_step(Statement *statement) {
    if (!statement) {
        return SQLITE_DONE;
    }
    return sqlite3_step(own(statement));
}

int statement_column_count(Statement *statement) {
    return sqlite3_column_count(own(statement));
}

const char *statement_column_name(Statement *statement, int column) {
    return allocated((void *)sqlite3_column_name(own(statement), column));
}

SqlValue statement_column_text(Statement *statement, int column) {
    const char *text = (const char *)sqlite3_column_text(own(statement), column);
    if (!text && sqlite3_errcode(sqlite3_db_handle(own(statement))) == SQLITE_NOMEM) {
        out_of_memory();
    }
    if (!text) {
        text = "";
    }
    return (SqlValue){SQL_TEXT, sqlite3_column_bytes(own(statement), column), .bytes = text};
}

SqlValue statement_column(Statement *statement, int column) {
    sqlite3_value *value = sqlite3_column_value(own(statement), column);
    switch (sqlite3_value_type(value)) {
    case SQLITE_INTEGER:
        return (SqlValue){.type = SQL_INTEGER, .integer = sqlite3_value_int64(value)};
    case SQLITE_FLOAT:
        return (SqlValue){.type = SQL_REAL, .real = sqlite3_value_double(value)};
    case SQLITE_TEXT:
        return statement_column_text(statement, column);
    case SQLITE_BLOB: {
        SqlValue blob = statement_column_text(statement, column);
        blob.type = SQL_BLOB;
        return blob;
    }
    default:
        return (SqlValue){.type = SQL_NULL};
    }
}

void statement_free(Statement *statement) {
    sqlite3_finalize(own(statement));
}
