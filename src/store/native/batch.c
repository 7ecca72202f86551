/* The smallest virtual table that SQLite allows: see https://sqlite.org/vtab.html. */
#include "store/native/batch.h"

#include <stddef.h>

typedef struct {
    sqlite3_vtab base;
    const Batch *shown;
} BatchTable;

typedef struct {
    sqlite3_vtab_cursor base;
    Batch batch;
    int row;
} Scan;

static int table_connect(sqlite3 *db, void *shown, int count, const char *const *words,
                         sqlite3_vtab **out, char **message) {
    (void)count;
    (void)words;
    (void)message;
    int code =
        sqlite3_declare_vtab(db, "CREATE TABLE x(c0,c1,c2,c3,c4,c5,c6,c7,c8,c9,c10,c11,c12)");
    if (code != SQLITE_OK) {
        return code;
    }
    BatchTable *table = sqlite3_malloc(sizeof *table);
    if (!table) {
        return SQLITE_NOMEM;
    }
    *table = (BatchTable){.shown = shown};
    *out = &table->base;
    return SQLITE_OK;
}

static int table_disconnect(sqlite3_vtab *table) {
    sqlite3_free(table);
    return SQLITE_OK;
}

/* There is one way to read the table: from its first row to its last. */
static int table_plan(sqlite3_vtab *table, sqlite3_index_info *plan) {
    (void)table;
    plan->estimatedCost = 1;
    return SQLITE_OK;
}

static int scan_open(sqlite3_vtab *table, sqlite3_vtab_cursor **out) {
    Scan *scan = sqlite3_malloc(sizeof *scan);
    if (!scan) {
        return SQLITE_NOMEM;
    }
    *scan = (Scan){.base = {table}};
    *out = &scan->base;
    return SQLITE_OK;
}

static int scan_close(sqlite3_vtab_cursor *cursor) {
    sqlite3_free(cursor);
    return SQLITE_OK;
}

static int scan_start(sqlite3_vtab_cursor *cursor, int plan, const char *plan_name, int count,
                      sqlite3_value **values) {
    (void)plan;
    (void)plan_name;
    (void)count;
    (void)values;
    Scan *scan = (Scan *)cursor;
    scan->batch = *((BatchTable *)cursor->pVtab)->shown;
    scan->row = 0;
    return SQLITE_OK;
}

static int scan_next(sqlite3_vtab_cursor *cursor) {
    ((Scan *)cursor)->row++;
    return SQLITE_OK;
}

static int scan_is_over(sqlite3_vtab_cursor *cursor) {
    const Scan *scan = (Scan *)cursor;
    return scan->row == scan->batch.rows;
}

static int scan_column(sqlite3_vtab_cursor *cursor, sqlite3_context *result, int column) {
    const Scan *scan = (Scan *)cursor;
    const SqlValue *value = &scan->batch.values[scan->row * scan->batch.columns + column];
    switch (value->type) {
    case SQL_NULL: /* A result that is not set is NULL. */
        break;
    case SQL_INTEGER:
        sqlite3_result_int64(result, value->integer);
        break;
    case SQL_REAL:
        sqlite3_result_double(result, value->real);
        break;
    case SQL_TEXT:
        sqlite3_result_text(result, value->bytes, value->size, SQLITE_STATIC);
        break;
    case SQL_BLOB:
        sqlite3_result_blob(result, value->bytes, value->size, SQLITE_STATIC);
        break;
    }
    return SQLITE_OK;
}

static int scan_rowid(sqlite3_vtab_cursor *cursor, sqlite3_int64 *rowid) {
    *rowid = ((Scan *)cursor)->row;
    return SQLITE_OK;
}

int batch_register(sqlite3 *db, Batch *shown) {
    /* With no xCreate, the table exists under the module's name and leaves no mark in the file. */
    static const sqlite3_module module = {
        .xConnect = table_connect,
        .xDisconnect = table_disconnect,
        .xBestIndex = table_plan,
        .xOpen = scan_open,
        .xClose = scan_close,
        .xFilter = scan_start,
        .xNext = scan_next,
        .xEof = scan_is_over,
        .xColumn = scan_column,
        .xRowid = scan_rowid,
    };
    return sqlite3_create_module(db, "bingo_batch", &module, shown);
}
