/* Three guards keep a query from writing: the connection is `query_only`, a statement must be one
 * that SQLite calls read-only, and the authorizer refuses those that are so only in name. */
#include "store/query.h"

#include <errno.h>
#include <stdlib.h>
#include <strings.h>

#include "store/schema.h"
#include "store/sql_doubts.h"
#include "store/sql_place.h"

static const char READ_ONLY[] = "a query may only read; the sqlite3 shell can change a database";
static const char BYTE_ORDER_MARK_TEXT[] = "\xEF\xBB\xBF";

/* A query under way. */
typedef struct {
    Store *store;
    const Query *query;
    const RowSink *sink;
    Text *error;
    const char *sql;          /* The query's, without a byte-order mark. */
    const char *at;           /* Where the current statement starts. */
    int statements;           /* How many there have been. */
    bool used[MOST_SETTINGS]; /* By setting: a statement has its parameter. */
    long long work;           /* About how many instructions the statement has taken. */
    bool has_new_row;         /* It gave one since the clock was last looked at. */
    double silent_since;      /* The clock at that look. */
    bool was_called_slow;     /* The user has been told that it is running long. */
} QueryJob;

static bool is_listed(const char *name, const char *const *list) {
    while (*list && strcasecmp(name, *list) != 0) {
        list++;
    }
    return *list != NULL;
}

static bool allows(int action, const char *name, const char *argument) {
    static const char *const reports[] = {
        "table_info",  "table_xinfo",      "table_list",      "index_list",  "index_info",
        "index_xinfo", "foreign_key_list", "integrity_check", "quick_check", NULL};
    static const char *const facts[] = {"application_id", "user_version", "encoding", "page_count",
                                        "freelist_count", "page_size",    NULL};
    if (action == ACTION_PRAGMA) {
        return is_listed(name, reports) || (!argument && is_listed(name, facts));
    }
    return action != ACTION_ATTACH && action != ACTION_DETACH && action != ACTION_TRANSACTION &&
           action != ACTION_SAVEPOINT;
}

/* The cause, its place if that is known, and then the advice. */
static void compose(const QueryJob *job, const char *cause, const SqlAdvice *advice,
                    Text *message) {
    if (advice->place) {
        sql_point_at(job->query->name, job->sql, advice->place, cause, message);
    } else {
        text_set(message, "%s: %s", job->query->name, cause);
    }
    if (advice->words.length > 0) {
        text_add(message, "\n%s", advice->words.chars);
    }
}

static void note(const QueryJob *job, const char *cause, const SqlAdvice *advice) {
    Text message;
    compose(job, cause, advice, &message);
    job->sink->on_note(message.chars);
}

static bool is_overworked(const QueryJob *job) {
    return job->query->most_work > 0 && job->work >= job->query->most_work;
}

/* A query that keeps giving rows may take as long as its reader likes. */
static bool should_stop(void *context) {
    QueryJob *job = context;
    int limit = job->query->most_seconds;
    job->work += INSTRUCTIONS_BETWEEN_LOOKS;
    if (job->has_new_row) {
        job->has_new_row = false;
        job->silent_since = connection_seconds();
    }
    double silence = connection_seconds() - job->silent_since;
    if (silence >= SECONDS_BEFORE_NOTE && !job->was_called_slow && job->sink->on_note) {
        job->was_called_slow = true;
        Text cause;
        text_set(&cause, "this query is running long");
        if (limit > 0) {
            text_add(&cause, ", and will be stopped after %d seconds without a row", limit);
        }
        SqlAdvice advice = sql_advise_on_slowness(job->at);
        note(job, cause.chars, &advice);
    }
    return is_overworked(job) || (limit > 0 && silence >= limit);
}

static bool fail_for_time(QueryJob *job) {
    SqlAdvice advice = {0};
    if (!job->was_called_slow) {
        advice = sql_advise_on_slowness(job->at);
    }
    Text cause;
    if (is_overworked(job)) {
        text_set(&cause, "the query takes too long, and may never end");
    } else {
        int limit = job->query->most_seconds;
        text_set(&cause, "the query was stopped after %d second%s without a row", limit,
                 plural(limit));
    }
    compose(job, cause.chars, &advice, job->error);
    return false;
}

/* Says why SQLite gave this code: a fault of the SQL's, or else of the file's. */
static bool fail(QueryJob *job, int code) {
    if (code == SQL_DENIED || code == SQL_READ_ONLY) {
        return FAIL(job->error, "%s: %s", job->query->name, READ_ONLY);
    }
    if (code == SQL_STOPPED) {
        return fail_for_time(job);
    }
    /* SQLite may give SQL_SCHEMA for an unknown name, if it has yet to read the schema. */
    if (code != SQL_ERROR && code != SQL_SCHEMA && code != SQL_TOO_BIG && code != SQL_MISMATCH) {
        db_check(job->store, code);
        return db_report(job->store, job->error);
    }
    Text cause;
    int offset = connection_error(job->store->connection, &cause);
    const char *place = NULL;
    if (offset >= 0 && (size_t)offset <= strlen(job->at)) {
        place = job->at + offset;
    }
    SqlAdvice advice = sql_advise_on_error(job->store, job->at, cause.chars, place);
    compose(job, cause.chars, &advice, job->error);
    return false;
}

/* A value that spells a whole number is one: to SQL, 3 is not '3'. */
static SqlValue setting_value(const char *value) {
    char *end;
    errno = 0;
    long long number = strtoll(value, &end, 10);
    if (*value && !*end && errno == 0) {
        return sql_integer(number);
    }
    return sql_text(value);
}

static void bind_settings(QueryJob *job, Statement *statement) {
    for (int i = 0; i < job->query->setting_count; i++) {
        const char *setting = job->query->settings[i];
        int length = (int)strcspn(setting, "=");
        for (const char *sign = ":@$?"; *sign; sign++) { /* SQLite's ways to write a parameter. */
            Text name;
            text_set(&name, "%c%.*s", *sign, length, setting);
            int parameter = statement_parameter(statement, name.chars);
            if (parameter > 0) {
                statement_bind(statement, parameter, setting_value(setting + length + 1));
                job->used[i] = true;
            }
        }
    }
}

static bool check_statement(QueryJob *job, Statement *statement) {
    job->statements++;
    if (job->statements > 1 && job->query->single) {
        return FAIL(job->error, "%s: only one statement may be given here", job->query->name);
    }
    if (!statement_only_reads(statement) || statement_column_count(statement) == 0) {
        return fail(job, SQL_READ_ONLY);
    }
    return true;
}

static bool give_names(const RowSink *sink, Statement *statement, int count) {
    Value names[MOST_COLUMNS];
    for (int column = 0; column < count; column++) {
        const char *name = statement_column_name(statement, column);
        names[column] = (Value){VALUE_TEXT, name, strlen(name)};
    }
    return sink->on_columns(sink->context, names, count);
}

static bool give_row(const RowSink *sink, Statement *statement, int count) {
    static const ValueType types[] = {[SQL_INTEGER] = VALUE_NUMBER,
                                      [SQL_REAL] = VALUE_NUMBER,
                                      [SQL_TEXT] = VALUE_TEXT,
                                      [SQL_BLOB] = VALUE_BLOB,
                                      [SQL_NULL] = VALUE_NULL};
    Value values[MOST_COLUMNS];
    for (int column = 0; column < count; column++) {
        ValueType type = types[statement_column(statement, column).type];
        SqlValue text = statement_column_text(statement, column);
        values[column] = (Value){type, text.bytes, (size_t)text.size};
    }
    return sink->on_row(sink->context, values, count);
}

static bool run_statement(QueryJob *job, Statement *statement) {
    job->has_new_row = true;
    if (job->sink->on_note) {
        SqlAdvice advice = sql_advise_on_conditions(job->store, job->at);
        if (advice.words.length > 0) {
            note(job, "this may not be what you mean", &advice);
        }
    }
    job->work = 0;
    job->has_new_row = true;
    int code = statement_step(statement);
    if (code != SQL_ROW && code != SQL_DONE) {
        return fail(job, code);
    }
    int count = statement_column_count(statement);
    if (!give_names(job->sink, statement, count)) {
        return false;
    }
    for (; code == SQL_ROW; code = statement_step(statement)) {
        if (!give_row(job->sink, statement, count)) {
            return false;
        }
        job->has_new_row = true;
    }
    if (code != SQL_DONE) {
        return fail(job, code);
    }
    return true;
}

static bool for_each_statement(QueryJob *job, bool (*action)(QueryJob *, Statement *)) {
    bool ok = true;
    const char *next = job->sql;
    while (ok && *next) {
        Statement *statement;
        job->at = next;
        int code = connection_prepare(job->store->connection, &next, &statement);
        if (code != SQL_OK) {
            return fail(job, code);
        }
        if (statement) { /* A comment alone makes none. */
            bind_settings(job, statement);
            ok = action(job, statement);
            statement_free(statement);
        }
    }
    return ok;
}

static bool check_query(QueryJob *job) {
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
    if (job->statements == 0) {
        return FAIL(job->error, "%s holds no SQL statement", query->name);
    }
    return true;
}

bool query_run(Store *store, const Query *query, const RowSink *sink, Text *error) {
    QueryJob job = {.store = store,
                    .query = query,
                    .sink = sink,
                    .error = error,
                    .sql = query->sql,
                    .has_new_row = true};
    if (strncmp(job.sql, BYTE_ORDER_MARK_TEXT, strlen(BYTE_ORDER_MARK_TEXT)) == 0) {
        job.sql += strlen(BYTE_ORDER_MARK_TEXT);
    }
    text_clear(error);
    schema_prepare_to_query(store);
    if (!db_report(store, error)) {
        return false;
    }
    QueryGuard guard = {allows, should_stop, &job};
    connection_guard(store->connection, &guard);
    bool ok = check_query(&job);
    if (ok) {
        ok = for_each_statement(&job, run_statement);
    }
    connection_guard(store->connection, NULL);
    return ok;
}
