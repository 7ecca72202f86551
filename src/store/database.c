#include "store/database.h"

#include <string.h>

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

/* The system's words, such as "Permission denied", tell more than "disk I/O error". */
static const char *system_cause(Store *store, int code) {
    int number = sqlite3_system_errno(store->db);
    return number ? strerror(number) : sqlite3_errstr(code);
}

bool db_check(Store *store, int code) {
    const char *verb = store->writes ? "written" : "read";
    switch (code) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return db_ok(store);
    case SQLITE_BUSY:
    case SQLITE_INTERRUPT:
        return interrupt_waits()
                   ? db_fail(store, "is left as it was: interrupted")
                   : db_fail(store, "is busy: another program is using it; try again");
    case SQLITE_NOMEM:
        return db_fail(store, "cannot be %s: out of memory", verb);
    case SQLITE_FULL:
        return db_fail(store, "cannot be %s: the disk is full", verb);
    case SQLITE_READONLY:
        return db_fail(store, "cannot be %s: it or its folder is read-only",
                       store->writes ? verb : "put right after an unfinished write");
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        return db_fail(store, "cannot be %s: %s", verb, system_cause(store, code));
    default:
        /* Our own SQL is sound, so the file is not as we left it. */
        return db_fail(store, "is damaged: %s", sqlite3_errmsg(store->db));
    }
}

bool db_run(Store *store, const char *sql) {
    return db_ok(store) && db_check(store, sqlite3_exec(store->db, sql, NULL, NULL, NULL));
}

sqlite3_stmt *db_prepare(Store *store, const char *sql) {
    sqlite3_stmt *statement = NULL;
    if (db_ok(store)) {
        db_check(store, sqlite3_prepare_v2(store->db, sql, -1, &statement, NULL));
    }
    return statement;
}

bool db_step(Store *store, sqlite3_stmt *statement) {
    int code = db_ok(store) ? sqlite3_step(statement) : SQLITE_DONE;
    if (code != SQLITE_ROW) {
        db_check(store, code);
        sqlite3_reset(statement);
    }
    return code == SQLITE_ROW;
}

long long db_number(Store *store, const char *sql) {
    sqlite3_stmt *statement = db_prepare(store, sql);
    long long number = db_step(store, statement) ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_finalize(statement);
    return number;
}

const char *db_text(Store *store, sqlite3_stmt *statement, int column) {
    const char *text = (const char *)sqlite3_column_text(statement, column);
    if (!text && sqlite3_errcode(store->db) == SQLITE_NOMEM) {
        db_check(store, SQLITE_NOMEM);
    }
    return text ? text : "";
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
