/* The calls of calls.h that ask the database something. */
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "store/catalogue.h"
#include "store/query_result.h"
#include "store/spelling.h"
#include "store/stock.h"
#include "ui/web/engine/reply.h"
#include "ui/web/sql/calls.h"
#include "ui/web/sql/open_database.h"

enum { MOST_ROWS = 100000, MOST_RESULT_BYTES = 32 << 20, MOST_CSV_BYTES = 200 << 20 };

IMPORTED_FROM("bridge", "bridge_note") void bridge_note(const char *note);

/* The rows of a query, on their way into a reply. */
typedef struct {
    FILE *out; /* NULL before the first result. */
    char *text;
    size_t size;
    int rows;
    bool is_cut;
} PageResult;

bool console_guard_allows(const QueryGuard *guard, int action, const char *name,
                          const char *argument) {
    return guard->allows(action, name, *argument ? argument : NULL);
}

bool console_guard_stops(const QueryGuard *guard) {
    return guard->should_stop(guard->context);
}

/* Runs what was typed, which is SQL or a name. Returns the error, or nothing. */
static Text run_typed(const char *typed, const char *settings, bool single, const RowSink *sink) {
    const char *items[MOST_SETTINGS];
    Query query = {.name = "query",
                   .sql = typed,
                   .settings = items,
                   .single = single,
                   .most_seconds = DEFAULT_QUERY_SECONDS};
    char *lines = string_copy(settings);
    for (char *line = strtok(lines, "\n"); line && query.setting_count < MOST_SETTINGS;
         line = strtok(NULL, "\n")) {
        items[query.setting_count++] = line;
    }
    Text nearest = {0};
    char *named = NULL;
    if (query_is_name(typed)) {
        named = query_named(typed, items, query.setting_count, &nearest);
    }
    if (named) {
        query.sql = named;
    }
    Text error;
    if (nearest.length > 0) {
        text_set(&error, "There is no stock query or view '%.60s'. Did you mean %s?", typed,
                 nearest.chars);
    } else {
        query_run(console_store(), &query, sink, &error);
    }
    free(named);
    free(lines);
    return error;
}

static void end_result(PageResult *result) {
    if (!result->out) {
        return;
    }
    fclose(result->out);
    reply_open_object(NULL);
    reply_chars("lines", allocated(result->text), result->size);
    reply_bool("isCut", result->is_cut);
    reply_close();
    free(result->text);
}

static void write_line(FILE *out, const Value *values, int count) {
    static const char TYPE_LETTERS[] = {
        [VALUE_NULL] = '0', [VALUE_NUMBER] = 'n', [VALUE_TEXT] = 't', [VALUE_BLOB] = 't'};
    for (int column = 0; column < count; column++) {
        if (column > 0) {
            fputc('\t', out);
        }
        fputc(TYPE_LETTERS[values[column].type], out);
        value_write(out, &values[column]);
    }
}

static bool start_result(void *context, const Value *names, int count) {
    PageResult *result = context;
    end_result(result);
    *result = (PageResult){0};
    result->out = allocated(open_memstream(&result->text, &result->size));
    write_line(result->out, names, count);
    return true;
}

static bool add_row(void *context, const Value *values, int count) {
    PageResult *result = context;
    if (result->rows == MOST_ROWS || ftell(result->out) > MOST_RESULT_BYTES) {
        result->is_cut = true;
        return false;
    }
    result->rows++;
    fputc('\n', result->out);
    write_line(result->out, values, count);
    return true;
}

void console_query(const char *sql, const char *settings) {
    PageResult result = {0};
    reply_open_array("results");
    RowSink sink = {start_result, add_row, bridge_note, &result};
    Text error = run_typed(sql, settings, false, &sink);
    end_result(&result);
    reply_close();
    if (error.length > 0) {
        reply_refusal(&error);
    }
}

static bool add_csv_row(void *context, const Value *values, int count) {
    return csv_write_row(context, values, count) && ftell(context) <= MOST_CSV_BYTES;
}

void console_csv(const char *sql, const char *settings) {
    char *csv = NULL;
    size_t size = 0;
    FILE *out = allocated(open_memstream(&csv, &size));
    RowSink sink = {add_csv_row, add_csv_row, NULL, out};
    Text error = run_typed(sql, settings, true, &sink);
    if (ferror(out) || ftell(out) > MOST_CSV_BYTES) {
        text_set(&error, "The result is too large for a page to save; 'bingo query --csv' can.");
    }
    fclose(out);
    if (error.length > 0) {
        reply_refusal(&error);
    } else {
        reply_bytes("csv", allocated(csv), size);
    }
    free(csv);
}

void console_catalogue(void) {
    PageResult views = {0};
    RowSink sink = {start_result, add_row, NULL, &views};
    Text ignored;
    reply_open_array("views");
    query_run(console_store(), &LIST_OF_VIEWS, &sink, &ignored);
    end_result(&views);
    reply_close();

    reply_open_array("queries");
    StockQuery stock;
    for (int i = 0; stock_query(i, &stock); i++) {
        reply_open_object(NULL);
        reply_string("name", stock.name);
        reply_string("question", stock.question);
        reply_string("sql", stock.sql);
        reply_close();
    }
    reply_close();
}

void console_judge(const char *sql, const char *wanted, bool any_order) {
    Text words;
    char *given = query_result_text(console_store(), "query", sql, &words);
    if (!given) {
        reply_refusal(&words);
        return;
    }
    reply_string("given", given);
    if (!query_results_match(wanted, given, any_order, &words)) {
        reply_string("difference", words.chars);
    }
    free(given);
}
