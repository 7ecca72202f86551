/* From what a user calls a run to its number. */
#include "store/find.h"

enum { RUNS_LISTED = 12 };

/* The number in a statement's first row; 0 if there is none. It frees the statement. */
static int run_number(Store *store, Statement *statement) {
    long long run = 0;
    if (db_step(store, statement)) {
        run = db_integer(store, statement, 0, 0);
        if (run < 1 || run >= INT_MAX) {
            db_fail(store, "is damaged: a run has the number %lld", run);
        }
    }
    statement_free(statement);
    if (!db_ok(store)) {
        return 0;
    }
    return (int)run;
}

int find_last_run(Store *store) {
    return run_number(store, db_prepare(store, "SELECT run FROM recordings ORDER BY run DESC"));
}

int store_last_run(Store *store, Text *error) {
    int run = find_last_run(store);
    if (run == 0) {
        db_fail(store, "holds no runs");
    }
    db_report(store, error);
    return run;
}

int store_next_run(Store *store, int run) {
    const char *sql = "SELECT run FROM recordings WHERE run > ? ORDER BY run";
    int next = run_number(store, db_prepare_for_run(store, sql, run));
    Text ignored;
    db_report(store, &ignored);
    return next;
}

static void list_runs(Store *store, Text *list) {
    Statement *rows = db_prepare(store, "SELECT run, solver FROM recordings ORDER BY run");
    for (int count = 0; count <= RUNS_LISTED && db_step(store, rows); count++) {
        if (count == RUNS_LISTED) {
            text_add(list, " and more");
            break;
        }
        if (count > 0) {
            text_add(list, ", ");
        }
        text_add(list, "%.20s %.60s", db_text(rows, 0), db_text(rows, 1));
    }
    statement_free(rows);
    if (list->length == 0) {
        text_add(list, "none");
    }
}

int store_find_run(Store *store, const char *number_or_solver, Text *error) {
    Statement *rows = db_prepare(store, "SELECT run FROM recordings WHERE run = ?1 OR solver = ?1"
                                        " ORDER BY run = ?1 DESC, run DESC");
    statement_bind(rows, 1, sql_text(number_or_solver));
    int run = run_number(store, rows);
    if (run == 0) {
        Text list = {0};
        list_runs(store, &list);
        db_fail(store, "has no run '%s'; it has %s", number_or_solver, list.chars);
    }
    db_report(store, error);
    return run;
}
