#include "ui/text/contents.h"

#include "store/catalogue.h"
#include "store/stock.h"
#include "ui/text/rows.h"
#include "ui/text/table.h"

enum { COLUMNS_INDENT = 10 };

static const Query RUNS = {
    .name = "runs",
    .sql = "SELECT run, solver, label, status, steps, first_score, last_score FROM runs"};

static bool skip_names(void *context, const Value *names, int count) {
    (void)context;
    (void)names;
    (void)count;
    return true;
}

static bool print_view(void *context, const Value *values, int count) {
    (void)context;
    (void)count;
    Text line;
    text_set(&line, "  %-7s %s\n", values[0].text, values[1].text);
    print_harmless(line.chars);
    fputs(style(DIM), stdout);
    print_wrapped(values[2].text, COLUMNS_INDENT);
    fputs(style(PLAIN), stdout);
    return true;
}

static bool note_row(void *context, const Value *values, int count) {
    (void)values;
    (void)count;
    *(bool *)context = true;
    return true;
}

static bool has_variables(Store *store) {
    bool has_row = false;
    Query query = {.name = "calls", .sql = "SELECT 1 FROM run_calls LIMIT 1"};
    RowSink sink = {.on_columns = skip_names, .on_row = note_row, .context = &has_row};
    Text ignored;
    query_run(store, &query, &sink, &ignored);
    return has_row;
}

static void print_example(const char *command, const char *rest) {
    fputs("  ", stdout);
    print_harmless(command);
    printf(" %s\n", rest);
}

Status print_contents(Store *store, const char *command) {
    if (print_table(store, &RUNS) != STATUS_OK) {
        return STATUS_ERROR;
    }
    printf("\n%sViews:%s\n", style(BOLD), style(PLAIN));
    Text error;
    RowSink sink = {.on_columns = skip_names, .on_row = print_view};
    if (!query_run(store, &LIST_OF_VIEWS, &sink, &error)) {
        return query_status(false, &error);
    }
    printf("\n%sStock queries:%s\n", style(BOLD), style(PLAIN));
    StockQuery stock;
    for (int i = 0; stock_query(i, &stock); i++) {
        printf("  %-13s %s\n", stock.name, stock.question);
    }
    printf("\n%sTry:%s\n", style(BOLD), style(PLAIN));
    if (has_variables(store)) {
        print_example(command, "variables");
        print_example(command, "history --set variable=NAME");
        print_example(command, "'SELECT * FROM writes LIMIT 20'");
    } else {
        print_example(command, "board-story --set board=2");
        print_example(command, "board-story --sql");
        print_example(command, "'SELECT * FROM wins WHERE run = 1'");
    }
    return STATUS_OK;
}

Status print_contents_json(Store *store) {
    Text error;
    json_t *runs = rows_as_json(store, &RUNS, &error);
    if (!runs) {
        return query_status(false, &error);
    }
    json_t *views = rows_as_json(store, &LIST_OF_VIEWS, &error);
    if (!views) {
        json_decref(runs);
        return query_status(false, &error);
    }
    json_t *queries = json_array();
    StockQuery stock;
    for (int i = 0; stock_query(i, &stock); i++) {
        json_array_append_new(
            queries, json_pack("{s:s, s:s}", "name", stock.name, "question", stock.question));
    }
    print_json_value(
        json_pack("{s:o, s:o, s:o}", "runs", runs, "views", views, "queries", queries));
    return STATUS_OK;
}
