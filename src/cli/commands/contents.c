#include "cli/commands/contents.h"

#include "store/stock.h"
#include "ui/print/output.h"
#include "ui/text/rows.h"

enum { COLUMNS_INDENT = 10 };

static const Query RUNS = {
    .name = "runs",
    .sql = "SELECT run, solver, label, status, steps, first_score, last_score FROM runs"};

/* A view's first comment, on its second line, says what it holds. */
static const Query VIEWS = {
    .name = "views",
    .sql = "SELECT name, substr(rest, 1, instr(rest, char(10)) - 1) AS holds,"
           "       (SELECT group_concat(name, ', ') FROM pragma_table_info(v.name)) AS columns"
           " FROM (SELECT name, substr(sql, nullif(instr(sql, '-- '), 0) + 3) AS rest"
           "       FROM sqlite_master WHERE type = 'view') AS v"};

static bool skip_names(void *context, const Value *names, int count) {
    (void)context;
    (void)names;
    return count > 0;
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

static void print_example(const Arguments *args, const char *rest) {
    Text command = {0};
    add_shell_word(&command, args->program);
    add_shell_word(&command, "query");
    add_shell_word(&command, args->operands[0]);
    fputs("  ", stdout);
    print_harmless(command.chars);
    printf(" %s\n", rest);
}

Status print_contents(const Arguments *args, Store *store) {
    if (print_table(store, &RUNS) != STATUS_OK) {
        return STATUS_ERROR;
    }
    printf("\n%sViews:%s\n", style(BOLD), style(PLAIN));
    Text error;
    if (!query_run(store, &VIEWS, &(RowSink){skip_names, print_view, NULL}, &error)) {
        return query_status(false, &error);
    }
    printf("\n%sStock queries:%s\n", style(BOLD), style(PLAIN));
    StockQuery stock;
    for (int i = 0; stock_query(i, &stock); i++) {
        printf("  %-13s %s\n", stock.name, stock.question);
    }
    printf("\n%sTry:%s\n", style(BOLD), style(PLAIN));
    print_example(args, "board-story --set board=2");
    print_example(args, "board-story --sql");
    print_example(args, "'SELECT * FROM wins WHERE run = 1'");
    return STATUS_OK;
}

Status print_contents_json(Store *store) {
    fputs("{\"runs\": ", stdout);
    if (print_json_rows(store, &RUNS) != STATUS_OK) {
        return STATUS_ERROR;
    }
    fputs(", \"views\": ", stdout);
    if (print_json_rows(store, &VIEWS) != STATUS_OK) {
        return STATUS_ERROR;
    }
    fputs(", \"queries\": [", stdout);
    StockQuery stock;
    for (int i = 0; stock_query(i, &stock); i++) {
        printf("%s\n  {\"name\": ", i ? "," : "");
        print_json_string(stock.name);
        fputs(", \"question\": ", stdout);
        print_json_string(stock.question);
        putchar('}');
    }
    puts("\n]}");
    return STATUS_OK;
}
