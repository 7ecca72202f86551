/* Three guards keep a query from writing: the connection is `query_only`, a statement must be one
 * that SQLite calls read-only, and the authorizer refuses those that are so only in name. */
#include "store/query.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "store/database.h"

enum { MOST_COLUMNS = 200, SHOWN_BEFORE = 50, SHOWN_AFTER = 26 };

static const char READ_ONLY[] = "a query may only read; the sqlite3 shell can change a database";

/* A query under way. */
typedef struct {
    Store *store;
    const Query *query;
    const RowSink *sink;
    Text *error;
    const char *at;           /* Where the current statement starts. */
    int statements;           /* How many there have been. */
    bool used[MOST_SETTINGS]; /* By setting: a statement has its parameter. */
} Task;

static bool is_listed(const char *name, const char *const *list) {
    while (*list && sqlite3_stricmp(name, *list) != 0) {
        list++;
    }
    return *list != NULL;
}

static int authorize(void *context, int action, const char *name, const char *argument,
                     const char *database, const char *view) {
    static const char *const reports[] = {
        "table_info",  "table_xinfo",      "table_list",      "index_list",  "index_info",
        "index_xinfo", "foreign_key_list", "integrity_check", "quick_check", NULL};
    static const char *const facts[] = {"application_id", "user_version", "encoding", "page_count",
                                        "freelist_count", "page_size",    NULL};
    (void)context;
    (void)database;
    (void)view;
    if (action == SQLITE_PRAGMA) {
        bool reads = is_listed(name, reports) || (!argument && is_listed(name, facts));
        return reads ? SQLITE_OK : SQLITE_DENY;
    }
    bool refused = action == SQLITE_ATTACH || action == SQLITE_DETACH ||
                   action == SQLITE_TRANSACTION || action == SQLITE_SAVEPOINT;
    return refused ? SQLITE_DENY : SQLITE_OK;
}

static bool starts_character(char byte) {
    return ((unsigned char)byte & 0xC0) != 0x80;
}

static int count_characters(const char *from, const char *to) {
    int count = 0;
    for (; from < to; from++) {
        count += starts_character(*from);
    }
    return count;
}

/* Says "NAME:LINE:COLUMN: cause", over that part of the line and a caret. */
static bool fail_at(Task *job, const char *place, const char *cause) {
    const char *start = job->query->sql;
    int line = 1;
    for (const char *c = start; c < place; c++) {
        if (*c == '\n') {
            line++;
            start = c + 1;
        }
    }
    text_set(job->error, "%s:%d:%d: %.400s\n  ", job->query->name, line,
             count_characters(start, place) + 1, cause);
    while (place - start > SHOWN_BEFORE || (start < place && !starts_character(*start))) {
        start++;
    }
    const char *end = place + strcspn(place, "\r\n");
    for (const char *c = start; c < end; c++) {
        if (c - start > SHOWN_BEFORE + SHOWN_AFTER && starts_character(*c)) {
            break;
        }
        text_add(job->error, "%c", *c == '\t' ? ' ' : *c);
    }
    text_add(job->error, "\n  %*s^", count_characters(start, place), "");
    return false;
}

static int error_offset(sqlite3 *db) {
#if SQLITE_VERSION_NUMBER >= 3038000
    return sqlite3_error_offset(db);
#else
    (void)db;
    return -1;
#endif
}

/* Says why SQLite gave this code: a fault of the SQL's, or else of the file's. */
static bool fail(Task *job, int code) {
    sqlite3 *db = job->store->db;
    if (code == SQLITE_AUTH || code == SQLITE_READONLY) {
        return FAIL(job->error, "%s: %s", job->query->name, READ_ONLY);
    }
    if (code == SQLITE_INTERRUPT && job->query->most_work > 0) {
        return FAIL(job->error, "%s: the query takes too long, and may never end",
                    job->query->name);
    }
    /* SQLite may give SQLITE_SCHEMA for an unknown name, if it has yet to read the schema. */
    if (code != SQLITE_ERROR && code != SQLITE_SCHEMA && code != SQLITE_TOOBIG &&
        code != SQLITE_MISMATCH) {
        db_check(job->store, code);
        return db_report(job->store, job->error);
    }
    int offset = error_offset(db);
    if (offset >= 0 && (size_t)offset <= strlen(job->at)) {
        return fail_at(job, job->at + offset, sqlite3_errmsg(db));
    }
    return FAIL(job->error, "%s: %s", job->query->name, sqlite3_errmsg(db));
}

/* A value that spells a whole number is one: to SQL, 3 is not '3'. */
static void bind_setting(sqlite3_stmt *statement, int parameter, const char *value) {
    char *end;
    errno = 0;
    long long number = strtoll(value, &end, 10);
    if (*value && !*end && errno == 0) {
        sqlite3_bind_int64(statement, parameter, number);
    } else {
        sqlite3_bind_text(statement, parameter, value, -1, SQLITE_STATIC);
    }
}

static void bind_settings(Task *job, sqlite3_stmt *statement) {
    for (int parameter = sqlite3_bind_parameter_count(statement); parameter > 0; parameter--) {
        const char *name = sqlite3_bind_parameter_name(statement, parameter);
        size_t length = name ? strlen(++name) : 0; /* Past its colon. */
        for (int i = 0; name && i < job->query->setting_count; i++) {
            const char *setting = job->query->settings[i];
            if (strncmp(setting, name, length) == 0 && setting[length] == '=') {
                bind_setting(statement, parameter, setting + length + 1);
                job->used[i] = true;
            }
        }
    }
}

static bool check_statement(Task *job, sqlite3_stmt *statement) {
    if (++job->statements > 1 && job->query->single) {
        return FAIL(job->error, "%s: only one statement may be given here", job->query->name);
    }
    bool reads = sqlite3_stmt_readonly(statement) && sqlite3_column_count(statement) > 0;
    return reads || fail(job, SQLITE_READONLY);
}

static bool read_names(sqlite3_stmt *statement, Value *names, int count) {
    for (int column = 0; column < count; column++) {
        const char *name = sqlite3_column_name(statement, column);
        if (!name) {
            return false;
        }
        names[column] = (Value){VALUE_TEXT, name, strlen(name)};
    }
    return true;
}

static bool read_values(sqlite3_stmt *statement, Value *values, int count) {
    static const ValueType types[] = {[SQLITE_INTEGER] = VALUE_NUMBER,
                                      [SQLITE_FLOAT] = VALUE_NUMBER,
                                      [SQLITE_TEXT] = VALUE_TEXT,
                                      [SQLITE_BLOB] = VALUE_BLOB,
                                      [SQLITE_NULL] = VALUE_NULL};
    for (int column = 0; column < count; column++) {
        ValueType type = types[sqlite3_column_type(statement, column)];
        const char *text = (const char *)sqlite3_column_text(statement, column);
        if (!text && sqlite3_errcode(sqlite3_db_handle(statement)) == SQLITE_NOMEM) {
            return false;
        }
        values[column] =
            (Value){type, text ? text : "", (size_t)sqlite3_column_bytes(statement, column)};
    }
    return true;
}

static bool run_statement(Task *job, sqlite3_stmt *statement) {
    const RowSink *sink = job->sink;
    Value values[MOST_COLUMNS];
    int code = sqlite3_step(statement);
    int count = sqlite3_column_count(statement);
    if (code != SQLITE_ROW && code != SQLITE_DONE) {
        return fail(job, code);
    }
    if (!read_names(statement, values, count)) {
        return fail(job, SQLITE_NOMEM);
    }
    bool wanted = sink->on_columns(sink->context, values, count);
    for (; wanted && code == SQLITE_ROW; code = sqlite3_step(statement)) {
        if (!read_values(statement, values, count)) {
            return fail(job, SQLITE_NOMEM);
        }
        if (!sink->on_row(sink->context, values, count)) {
            return false;
        }
    }
    return wanted && (code == SQLITE_DONE || fail(job, code));
}

static bool for_each_statement(Task *job, bool (*action)(Task *, sqlite3_stmt *)) {
    bool ok = true;
    for (const char *next = job->query->sql; ok && *next;) {
        sqlite3_stmt *statement;
        job->at = next;
        int code = sqlite3_prepare_v2(job->store->db, job->at, -1, &statement, &next);
        if (code != SQLITE_OK) {
            return fail(job, code);
        }
        if (statement) { /* A comment alone makes none. */
            bind_settings(job, statement);
            ok = action(job, statement);
            sqlite3_finalize(statement);
        }
    }
    return ok;
}

static bool check_query(Task *job) {
    const Query *query = job->query;
    if (!for_each_statement(job, check_statement)) {
        return false;
    }
    for (int i = 0; i < query->setting_count; i++) {
        const char *key = query->settings[i];
        int length = (int)strcspn(key, "=");
        if (!job->used[i]) {
            return FAIL(job->error, "%s has no parameter :%.*s", query->name, length, key);
        }
        for (int earlier = 0; earlier < i; earlier++) {
            if (strncmp(query->settings[earlier], key, (size_t)length + 1) == 0) {
                return FAIL(job->error, ":%.*s is given twice", length, key);
            }
        }
    }
    return job->statements > 0 || FAIL(job->error, "%s holds no SQL statement", query->name);
}

static int give_up(void *context) {
    (void)context;
    return true;
}

bool query_run(Store *store, const Query *query, const RowSink *sink, Text *error) {
    Task job = {.store = store, .query = query, .sink = sink, .error = error};
    text_clear(error);
    sqlite3_limit(store->db, SQLITE_LIMIT_COLUMN, MOST_COLUMNS);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_VIEW, 1, NULL);
    sqlite3_set_authorizer(store->db, authorize, NULL);
    sqlite3_progress_handler(store->db, query->most_work, give_up, NULL);
    bool ok = check_query(&job) && for_each_statement(&job, run_statement);
    sqlite3_progress_handler(store->db, 0, NULL, NULL);
    sqlite3_set_authorizer(store->db, NULL, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    return ok;
}
