/* bingo query: runs SQL on a trace database. Nothing is written, so Ctrl-C may simply end it. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/suggest.h"
#include "cli/commands/commands.h"
#include "cli/commands/contents.h"
#include "cli/load.h"
#include "store/stock.h"
#include "ui/print/output.h"
#include "ui/text/rows.h"

enum { LONGEST_SQL = 1 << 20, MOST_STOCK = 100 };

static const char NAME_LETTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

/* The text of a file, or of standard input for "-", for the caller to free; or NULL. */
static char *read_sql(const char *path) {
    bool is_stdin = strcmp(path, "-") == 0;
    FILE *file = is_stdin ? stdin : fopen(path, "rb");
    char *sql = file ? calloc(LONGEST_SQL + 2, 1) : NULL;
    size_t size = sql ? fread(sql, 1, LONGEST_SQL + 1, file) : 0;
    bool ok = false;
    if (!sql || ferror(file)) {
        complain("cannot read %s: %s", path, strerror(errno));
    } else if (size > LONGEST_SQL || strlen(sql) < size) {
        complain("%s is not SQL: that is UTF-8 text, of at most 1 MiB", path);
    } else {
        ok = true;
    }
    if (file && !is_stdin) {
        fclose(file);
    }
    if (!ok) {
        free(sql);
    }
    return ok ? sql : NULL;
}

static bool names_file(const char *word) {
    const char *ending = strrchr(word, '.');
    return strcmp(word, "-") == 0 || (ending && strcmp(ending, ".sql") == 0 &&
                                      (!strchr(word, ' ') || access(word, F_OK) == 0));
}

/* The SQL that a stock query's or a view's name stands for, or NULL and a complaint. */
static const char *named_sql(const char *name) {
    static const char *const views[][2] = {
        {"runs", "SELECT * FROM runs"},     {"steps", "SELECT * FROM steps"},
        {"marks", "SELECT * FROM marks"},   {"wins", "SELECT * FROM wins"},
        {"passes", "SELECT * FROM passes"}, {"boards", "SELECT * FROM boards"},
    };
    Suggestion suggestion = {.typed = name};
    StockQuery stock[MOST_STOCK];
    for (int i = 0; i < MOST_STOCK && stock_query(i, &stock[i]); i++) {
        if (strcmp(stock[i].name, name) == 0) {
            return stock[i].sql;
        }
        suggestion_consider(&suggestion, stock[i].name);
    }
    for (size_t i = 0; i < sizeof views / sizeof *views; i++) {
        if (strcmp(views[i][0], name) == 0) {
            return views[i][1];
        }
        suggestion_consider(&suggestion, views[i][0]);
    }
    complain_unknown(&suggestion, "stock query", "'bingo query DB' lists them");
    return NULL;
}

/* What --set, --run and --against give, each as KEY=VALUE. */
typedef struct {
    const char *items[MOST_SETTINGS];
    int count;
    Text run; /* The text of those two items that name a run. */
    Text against;
} Settings;

/* A run may be given by its solver's name, and reaches the query as its number. */
static bool add_run(Settings *settings, Store *store, const char *name, const char *run) {
    Text *item = strcmp(name, "run") == 0 ? &settings->run : &settings->against;
    Text error;
    int number = store_find_run(store, run, &error);
    text_set(item, "%s=%d", name, number);
    settings->items[settings->count++] = item->chars;
    return query_status(number > 0, &error) == STATUS_OK;
}

static bool add_setting(Settings *settings, Store *store, const Given *given) {
    if (strcmp(given->name, "--run") == 0 || strcmp(given->name, "--against") == 0) {
        return add_run(settings, store, given->name + strlen("--"), given->value);
    }
    if (strcmp(given->name, "--set") != 0) {
        return true;
    }
    const char *item = given->value + (given->value[0] == ':');
    const char *equals = strchr(item, '=');
    if (!equals) {
        complain("--set takes KEY=VALUE, such as board=3, not '%s'", given->value);
        return false;
    }
    Text name;
    text_set(&name, "%.*s", (int)(equals - item), item);
    if (strcmp(name.chars, "run") == 0 || strcmp(name.chars, "against") == 0) {
        return add_run(settings, store, name.chars, equals + 1);
    }
    settings->items[settings->count++] = item;
    return true;
}

static Status run_sql(const Arguments *args, Store *store, const char *name, const char *sql) {
    if (option(args, "--sql")) {
        print_harmless(sql);
        fputs(*sql && sql[strlen(sql) - 1] == '\n' ? "" : "\n", stdout);
        return STATUS_OK;
    }
    if (args->option_count > MOST_SETTINGS) {
        return complain("a query takes at most %d options", MOST_SETTINGS);
    }
    Settings settings = {0};
    for (int i = 0; i < args->option_count; i++) {
        if (!add_setting(&settings, store, &args->options[i])) {
            return STATUS_ERROR;
        }
    }
    bool as_csv = option(args, "--csv") != NULL;
    bool as_json = option(args, "--json") != NULL;
    Query query = {name, sql, settings.items, settings.count, as_csv || as_json, 0};
    return (as_csv ? print_csv : as_json ? print_json_rows : print_table)(store, &query);
}

static Status run_word(const Arguments *args, Store *store, const char *word) {
    if (names_file(word)) {
        char *sql = read_sql(word);
        Status status = sql ? run_sql(args, store, word[1] ? word : "<stdin>", sql) : STATUS_ERROR;
        free(sql);
        return status;
    }
    if (*word && !word[strspn(word, NAME_LETTERS)]) {
        const char *sql = named_sql(word);
        return sql ? run_sql(args, store, word, sql) : STATUS_ERROR;
    }
    return run_sql(args, store, "query", word);
}

static Status query(const Arguments *args) {
    const char *word = args->operands[1];
    bool as_json = option(args, "--json") != NULL;
    if (as_json && option(args, "--csv")) {
        return complain("--csv and --json do not go together");
    }
    if (!word && args->option_count > as_json) {
        return complain("the query is missing: SQL, a .sql file or a stock query's name");
    }
    Text error;
    Store *store = store_open(args->operands[0], &error);
    if (!store) {
        return complain("%s", error.chars);
    }
    Status status = word      ? run_word(args, store, word)
                    : as_json ? print_contents_json(store)
                              : print_contents(args, store);
    store_close(store);
    return status;
}

const Command QUERY_COMMAND = {
    .name = "query",
    .usage = "DB [SQL | FILE.sql | NAME] [--set KEY=VALUE]... [--csv | --json]",
    .summary = "Ask a trace database a question in SQL",
    .details = "The query is SQL, a .sql file, - for standard input, or the name of a stock\n"
               "query or a view. It can only read. Without one, this lists the runs, the views\n"
               "and the stock queries.\n",
    .examples = "  bingo query game.db\n"
                "  bingo query game.db board-story --run flag --set board=3\n"
                "  bingo query game.db 'SELECT board, score FROM wins WHERE run = 1' --csv\n",
    .options =
        (const Option[]){
            {"--set", "KEY=VALUE", "give the query's :KEY a value; may be given again", true},
            {"--run", "R", "set :run to a run, by its number or its solver's name", false},
            {"--against", "R", "set :against, the run to compare it with", false},
            {"--sql", NULL, "show the query's SQL instead of running it", false},
            {"--csv", NULL, "print the result as CSV", false},
            JSON_OPTION,
            {0}},
    .min_operands = 1,
    .max_operands = 2,
    .run = query,
};
