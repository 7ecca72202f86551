#include "store/database.h"

#include <stdlib.h>

#include "base/allocate.h"

enum { BUFFER_ROWS = 2048, BUFFER_BYTES = 1 << 20 };

bool db_fail(Store *store, const char *format, ...) {
    if (db_ok(store)) {
        text_set(&store->problem, "%s ", store->path);
        va_list arguments;
        va_start(arguments, format);
        text_add_list(&store->problem, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool db_check(Store *store, int code) {
    if (code == SQL_OK || code == SQL_ROW || code == SQL_DONE) {
        return db_ok(store);
    }
    Text cause = {0};
    if (connection_explain(store->connection, code, &cause)) {
        return db_fail(store, "%s", cause.chars);
    }
    /* Our own SQL is sound, so the file is not as we left it. */
    connection_error(store->connection, &cause);
    return db_fail(store, "is damaged: %s", cause.chars);
}

bool db_report(Store *store, Text *error) {
    if (db_ok(store)) {
        return true;
    }
    *error = store->problem;
    if (!store->writes) { /* A writer stays failed, so that half a run is never committed. */
        text_clear(&store->problem);
    }
    return false;
}

bool db_run(Store *store, const char *sql) {
    while (*sql && db_ok(store)) {
        Statement *statement = NULL;
        db_check(store, connection_prepare(store->connection, &sql, &statement));
        while (db_step(store, statement)) {
        }
        statement_free(statement);
    }
    return db_ok(store);
}

Statement *db_prepare(Store *store, const char *sql) {
    Statement *statement = NULL;
    if (db_ok(store)) {
        db_check(store, connection_prepare(store->connection, &sql, &statement));
    }
    return statement;
}

Statement *db_prepare_for_run(Store *store, const char *sql, int run) {
    Statement *statement = db_prepare(store, sql);
    statement_bind(statement, 1, sql_integer(run));
    return statement;
}

bool db_step(Store *store, Statement *statement) {
    if (!db_ok(store)) {
        return false;
    }
    int code = statement_step(statement);
    db_check(store, code);
    return code == SQL_ROW;
}

long long db_number(Store *store, const char *sql) {
    Statement *statement = db_prepare(store, sql);
    SqlValue value = {0};
    if (db_step(store, statement)) {
        value = statement_column(statement, 0);
    }
    statement_free(statement);
    if (value.type != SQL_INTEGER) {
        return 0;
    }
    return value.integer;
}

const char *db_text(Statement *statement, int column) {
    return statement_column_text(statement, column).bytes;
}

long long db_integer(Store *store, Statement *statement, int column, long long none) {
    SqlValue value = statement_column(statement, column);
    if (value.type == SQL_INTEGER) {
        return value.integer;
    }
    if (value.type != SQL_NULL) {
        db_fail(store, "is damaged: the column %s holds what is no whole number",
                statement_column_name(statement, column));
    }
    return none;
}

int db_int(Store *store, Statement *statement, int column, int none) {
    long long number = db_integer(store, statement, column, none);
    if (number < INT_MIN || number > INT_MAX) {
        db_fail(store, "is damaged: the column %s holds a number out of range",
                statement_column_name(statement, column));
        return none;
    }
    return (int)number;
}

static bool has_bytes(const SqlValue *value) {
    return value->type == SQL_TEXT || value->type == SQL_BLOB;
}

static void store_rows(Store *store, RowBuffer *buffer) {
    if (buffer->rows > 0 && db_ok(store)) {
        db_check(store, connection_insert(store->connection, buffer->table, buffer->values,
                                          buffer->columns, buffer->rows));
    }
    for (int i = 0; buffer->bytes > 0 && i < buffer->rows * buffer->columns; i++) {
        if (has_bytes(&buffer->values[i])) {
            free((void *)buffer->values[i].bytes);
        }
    }
    buffer->rows = 0;
    buffer->bytes = 0;
}

void db_add_values(Store *store, RowBuffer *buffer, const SqlValue *values, int count) {
    if (!buffer->values) {
        buffer->columns = count;
        buffer->values = reallocate(NULL, (size_t)count * BUFFER_ROWS, sizeof(SqlValue));
    }
    SqlValue *row = &buffer->values[buffer->rows * count];
    for (int i = 0; i < count; i++) {
        row[i] = values[i];
        if (has_bytes(&row[i])) {
            size_t size = (size_t)row[i].size;
            row[i].bytes = memcpy(allocate(size, 1), row[i].bytes, size);
            buffer->bytes += size + 1;
        }
    }
    buffer->rows++;
    if (buffer->rows == BUFFER_ROWS || buffer->bytes > BUFFER_BYTES) {
        store_rows(store, buffer);
    }
}

void db_flush(Store *store, RowBuffer *buffer) {
    store_rows(store, buffer);
    free(buffer->values);
    buffer->values = NULL;
}
