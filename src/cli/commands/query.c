/* bingo query: runs SQL on a trace database. Nothing is written, so Ctrl-C may simply end it. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "cli/commands/commands.h"
#include "cli/load.h"
#include "os/file.h"
#include "store/catalogue.h"
#include "ui/text/contents.h"
#include "ui/text/rows.h"
#include "ui/text/table.h"

enum { LONGEST_SQL = 1 << 20, LONGEST_TIMEOUT = 24 * 60 * 60 };

/* The text of a stream, for the caller to free; or NULL and a complaint. */
static char *read_stream(FILE *file, const char *path) {
    char *sql = allocate(LONGEST_SQL + 2, 1);
    size_t size = fread(sql, 1, LONGEST_SQL + 1, file);
    if (ferror(file)) {
        complain("cannot read %s: %s", path, strerror(errno));
    } else if (size > LONGEST_SQL || strlen(sql) < size) {
        complain("%s is not SQL: that is UTF-8 text, of at most 1 MiB", path);
    } else {
        return sql;
    }
    free(sql);
    return NULL;
}

static char *read_sql_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        complain("cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    char *sql = read_stream(file, path);
    fclose(file);
    return sql;
}

static bool names_file(const char *word) {
    return path_has_ending(word, ".sql") && (!strchr(word, ' ') || file_exists(word));
}

/* What --set, --run and --against give, each as KEY=VALUE. */
typedef struct {
    const char *items[MOST_SETTINGS];
    int count;
    Text run; /* The text of those two items that name a run. */
    Text against;
} QuerySettings;

/* A run may be given by its solver's name, and reaches the query as its number. */
static bool add_run(QuerySettings *settings, Store *store, const char *name, const char *run) {
    Text *item = &settings->against;
    if (strcmp(name, "run") == 0) {
        item = &settings->run;
    }
    Text error;
    int number = store_find_run(store, run, &error);
    if (number == 0) {
        complain("%s", error.chars);
        return false;
    }
    text_set(item, "%s=%d", name, number);
    settings->items[settings->count++] = item->chars;
    return true;
}

static bool add_setting(QuerySettings *settings, Store *store, const Given *given) {
    if (strcmp(given->name, "--run") == 0 || strcmp(given->name, "--against") == 0) {
        return add_run(settings, store, given->name + strlen("--"), given->value);
    }
    if (strcmp(given->name, "--set") != 0) {
        return true;
    }
    const char *item = given->value;
    if (*item == ':') {
        item++;
    }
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

/* The SQL that the operand stands for, for the caller to free; or NULL and a complaint. */
static char *find_sql(const char *word, Query *query) {
    query->name = word;
    if (strcmp(word, "-") == 0) {
        query->name = "<stdin>";
        return read_stream(stdin, word);
    }
    if (names_file(word)) {
        return read_sql_file(word);
    }
    if (!query_is_name(word)) {
        query->name = "query";
        return string_copy(word);
    }
    Text nearest;
    char *sql = query_named(word, query->settings, query->setting_count, &nearest);
    if (!sql) {
        Suggestion suggestion = {.typed = word};
        if (nearest.length > 0) {
            suggestion.best = nearest.chars;
        }
        complain_unknown(&suggestion, "stock query", "'bingo query DB' lists them");
    }
    return sql;
}

static Status print_query(const Arguments *args, Store *store, Query *query) {
    if (option(args, "--sql")) {
        print_harmless(query->sql);
        if (!*query->sql || query->sql[strlen(query->sql) - 1] != '\n') {
            putchar('\n');
        }
        return STATUS_OK;
    }
    if (option(args, "--csv")) {
        query->single = true;
        return print_csv(store, query);
    }
    if (option(args, "--json")) {
        query->single = true;
        return print_json_rows(store, query);
    }
    return print_table(store, query);
}

static Status run_query(const Arguments *args, Store *store) {
    long long seconds = DEFAULT_QUERY_SECONDS;
    if (!option_number(args, "--timeout", 0, LONGEST_TIMEOUT, &seconds)) {
        return STATUS_ERROR;
    }
    if (args->option_count > MOST_SETTINGS) {
        return complain("a query takes at most %d options", MOST_SETTINGS);
    }
    QuerySettings settings = {0};
    for (int i = 0; i < args->option_count; i++) {
        if (!add_setting(&settings, store, &args->options[i])) {
            return STATUS_ERROR;
        }
    }
    Query query = {
        .settings = settings.items, .setting_count = settings.count, .most_seconds = (int)seconds};
    char *sql = find_sql(args->operands[1], &query);
    if (!sql) {
        return STATUS_ERROR;
    }
    query.sql = sql;
    Status status = print_query(args, store, &query);
    free(sql);
    return status;
}

static Status list_contents(const Arguments *args, Store *store) {
    if (option(args, "--json")) {
        return print_contents_json(store);
    }
    Text command = {0};
    add_shell_word(&command, args->program);
    add_shell_word(&command, "query");
    add_shell_word(&command, args->operands[0]);
    return print_contents(store, command.chars);
}

static Status query(const Arguments *args) {
    bool has_query = args->operands[1] != NULL;
    bool as_json = option(args, "--json") != NULL;
    if (as_json && option(args, "--csv")) {
        return complain("--csv and --json do not go together");
    }
    bool has_other_options = args->option_count > 1 || (args->option_count == 1 && !as_json);
    if (!has_query && has_other_options) {
        return complain("the query is missing: SQL, a .sql file or a stock query's name");
    }
    Text error;
    Store *store = store_open(args->operands[0], &error);
    if (!store) {
        return complain("%s", error.chars);
    }
    Status status;
    if (has_query) {
        status = run_query(args, store);
    } else {
        status = list_contents(args, store);
    }
    store_close(store);
    return status;
}

const Command QUERY_COMMAND = {
    .name = "query",
    .usage = "DB [SQL | FILE.sql | NAME] [--set KEY=VALUE]... [--csv | --json]",
    .summary = "Ask a trace database a question in SQL",
    .details = "The query is SQL, a .sql file, - for standard input, or the name of a stock\n"
               "query or a view. It can only read. Without one, this lists the runs, the views\n"
               "and the stock queries. With a view, --run and --set choose among its rows.\n",
    .examples = "  bingo query game.db\n"
                "  bingo query game.db board-story --run flag --set board=3\n"
                "  bingo query game.db wins --run 2\n"
                "  bingo query game.db 'SELECT board, score FROM wins WHERE run = 1' --csv\n",
    .options =
        (const Option[]){
            {"--set", "KEY=VALUE", "give the query's :KEY a value; may be given again", true},
            {"--run", "R", "set :run to a run, by its number or its solver's name", false},
            {"--against", "R", "set :against, the run to compare it with", false},
            {"--timeout", "N", "stop after N seconds with no row (default 20; 0 for never)", false},
            {"--sql", NULL, "show the query's SQL instead of running it", false},
            {"--csv", NULL, "print the result as CSV", false},
            JSON_OPTION,
            {0}},
    .min_operands = 1,
    .max_operands = 2,
    .run = query,
};
