/* From what a user calls a run to its number. */
#include "store/database.h"

enum { RUNS_LISTED = 12 };

/* The number in a statement's first row, which it finalizes; 0 if there is none. */
static int run_number(Store *store, sqlite3_stmt *statement) {
    long long run = 0;
    if (db_step(store, statement)) {
        run = sqlite3_column_int64(statement, 0);
        if (run < 1 || run >= INT_MAX) {
            db_fail(store, "is damaged: a run has the number %lld", run);
        }
    }
    sqlite3_finalize(statement);
    return db_ok(store) ? (int)run : 0;
}

int db_last_run(Store *store) {
    return run_number(store, db_prepare(store, "SELECT run FROM recordings ORDER BY run DESC"));
}

int store_last_run(Store *store, Text *error) {
    int run = db_last_run(store);
    if (run == 0) {
        db_fail(store, "holds no runs");
    }
    db_report(store, error);
    return run;
}

static void list_runs(Store *store, Text *list) {
    sqlite3_stmt *rows = db_prepare(store, "SELECT run, solver FROM recordings ORDER BY run");
    int count = 0;
    for (; count <= RUNS_LISTED && db_step(store, rows); count++) {
        if (count == RUNS_LISTED) {
            text_add(list, " and more");
        } else {
            text_add(list, "%s%lld %.60s", count ? ", " : "", sqlite3_column_int64(rows, 0),
                     db_text(store, rows, 1));
        }
    }
    sqlite3_finalize(rows);
    text_add(list, "%s", count ? "" : "none");
}

int store_find_run(Store *store, const char *number_or_solver, Text *error) {
    sqlite3_stmt *rows =
        db_prepare(store, "SELECT run FROM recordings WHERE run = ?1 OR solver = ?1"
                          " ORDER BY run = ?1 DESC, run DESC");
    sqlite3_bind_text(rows, 1, number_or_solver, -1, SQLITE_STATIC);
    int run = run_number(store, rows);
    if (run == 0) {
        Text list = {0};
        list_runs(store, &list);
        db_fail(store, "has no run '%s'; it has %s", number_or_solver, list.chars);
    }
    db_report(store, error);
    return run;
}
