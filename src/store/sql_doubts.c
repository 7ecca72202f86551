#include "store/sql_doubts.h"

#include <stdlib.h>

#include "store/sql_names.h"
#include "store/sql_tokens.h"

/* The columns that hold names or one of a few words, and a table that has all their values. */
static const struct {
    const char *column;
    const char *table;
} WORD_COLUMNS[] = {
    {"kind", "(SELECT kind FROM kinds UNION SELECT 'line')"}, /* Format 1 may lack that one. */
    {"solver", "recordings"},
    {"function", "calls"},
    {"variable", "writes"},
    {"status", "(SELECT 'finished' AS status UNION ALL SELECT 'halted')"},
    {"goal", "(SELECT 'first' AS goal UNION ALL SELECT 'last' UNION ALL SELECT 'all')"},
    {"label", "(SELECT 'wrong' AS label)"},
    {"stream", "(SELECT 'stdout' AS stream UNION ALL SELECT 'stderr')"},
};

static bool is_comparison(const SqlTokens *tokens, int index) {
    return sql_token_is(tokens, index, "=") || sql_token_is(tokens, index, "==") ||
           sql_token_is(tokens, index, "!=") || sql_token_is(tokens, index, "<>");
}

/* The column that a string is compared with, by `=` or `IN`; or -1. */
static int compared_column(const SqlTokens *tokens, int string) {
    int index = string - 1;
    if (is_comparison(tokens, index)) {
        return index - 1;
    }
    while (sql_token_is(tokens, index, ",") &&
           sql_token_at(tokens, index - 1).kind == SQL_TOKEN_STRING) {
        index -= 2;
    }
    if (!sql_token_is(tokens, index, "(") || !sql_token_is(tokens, index - 1, "in")) {
        return -1;
    }
    if (sql_token_is(tokens, index - 2, "not")) {
        return index - 3;
    }
    return index - 2;
}

/* Whether the query may have a column of that name from elsewhere, which could hold anything: one
 * that it names itself, with AS or as in `WITH t(kind)`, or the `kind` of a fault. */
static bool is_own_column(const SqlTokens *tokens, const char *column) {
    int first_select = sql_token_find(tokens, "select");
    for (int i = 0; i < tokens->count; i++) {
        if (sql_token_is(tokens, i, column) &&
            (sql_token_is(tokens, i - 1, "as") || i < first_select)) {
            return true;
        }
    }
    return sql_token_find(tokens, "run_faults") >= 0;
}

/* Whether a table was searched to its end, and no row has the value in that column. */
static bool lacks_value(Store *store, const char *table, const char *column, const char *value) {
    Text sql;
    text_set(&sql, "SELECT 1 FROM %s WHERE %s = ?1", table, column);
    const char *start = sql.chars;
    Statement *rows = NULL;
    connection_prepare(store->connection, &start, &rows);
    statement_bind(rows, 1, sql_text(value));
    bool lacks = rows && statement_step(rows) == SQL_DONE;
    statement_free(rows);
    return lacks;
}

/* A name in the list that is a part of the variable `whole`, such as `grid[0][1]`; or NULL. */
static const char *find_part(const NameList *names, const char *whole) {
    size_t length = strlen(whole);
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        if (strncmp(name, whole, length) == 0 && (name[length] == '[' || name[length] == '.')) {
            return name;
        }
    }
    return NULL;
}

static void doubt_value(Store *store, const char *table, const char *column, const char *typed,
                        Text *words) {
    if (!lacks_value(store, table, column, typed)) {
        return;
    }
    Text sql;
    text_set(&sql, "SELECT DISTINCT %s FROM %s", column, table);
    NameList values = {0};
    names_add_rows(&values, store, sql.chars, NULL);
    const char *part = find_part(&values, typed);
    const char *nearest = names_nearest(&values, typed);
    if (part && strcmp(column, "variable") == 0) {
        text_add(words,
                 "An array or a struct is listed by its parts, such as '%s'. For all of them, "
                 "write LIKE '%.*s%%'.",
                 part, (int)strlen(typed) + 1, part);
    } else if (nearest) {
        text_add(words, "No %s is '%.60s'. Did you mean '%s'?", column, typed, nearest);
    } else if (values.count > 0) {
        text_add(words, "No %s is '%.60s'. There are: ", column, typed);
        names_spell(&values, words);
        text_add(words, ".");
    }
    names_free(&values);
}

static void doubt_string(Store *store, const SqlTokens *tokens, int index, Text *words) {
    int column = compared_column(tokens, index);
    bool is_whole_value =
        !sql_token_is(tokens, index + 1, "||") && !sql_token_is(tokens, index + 1, "collate");
    if (!is_whole_value || tokens->items[index].text[0] != '\'') {
        return;
    }
    for (size_t i = 0; i < sizeof WORD_COLUMNS / sizeof *WORD_COLUMNS; i++) {
        if (sql_token_is(tokens, column, WORD_COLUMNS[i].column) &&
            !is_own_column(tokens, WORD_COLUMNS[i].column)) {
            Text typed = sql_token_text(tokens->items[index]);
            doubt_value(store, WORD_COLUMNS[i].table, WORD_COLUMNS[i].column, typed.chars, words);
        }
    }
}

SqlAdvice sql_advise_on_conditions(Store *store, const char *sql) {
    SqlTokens tokens = sql_tokens_of(sql);
    SqlAdvice advice = {0};
    for (int i = 0; i < tokens.count && advice.words.length == 0; i++) {
        advice.place = tokens.items[i].text;
        if (sql_token_is(&tokens, i, "||") && is_comparison(&tokens, i - 2) &&
            is_comparison(&tokens, i + 2)) {
            text_add(&advice.words, "In SQL, || joins two texts. Did you mean OR?");
        } else if (is_comparison(&tokens, i) && sql_token_is(&tokens, i + 1, "null")) {
            text_add(&advice.words, "A comparison with NULL is never true. Write IS NULL, or IS "
                                    "NOT NULL.");
        } else if (tokens.items[i].kind == SQL_TOKEN_STRING) {
            doubt_string(store, &tokens, i, &advice.words);
        }
    }
    free(tokens.items);
    return advice;
}

/* The comma or the JOIN of a FROM clause that adds a table with no ON or USING; or -1. */
static int find_bare_join(const SqlTokens *tokens, int from) {
    int depth = tokens->items[from].depth;
    int bare = -1;
    for (int i = from + 1; i < tokens->count && tokens->items[i].depth >= depth; i++) {
        if (tokens->items[i].depth > depth) {
            continue;
        }
        if (sql_token_is(tokens, i, "where") || sql_token_is(tokens, i, "group") ||
            sql_token_is(tokens, i, "order") || sql_token_is(tokens, i, "limit") ||
            sql_token_is(tokens, i, "select")) {
            break;
        }
        if (sql_token_is(tokens, i, "on") || sql_token_is(tokens, i, "using")) {
            bare = -1;
        } else if (sql_token_is(tokens, i, ",") ||
                   (sql_token_is(tokens, i, "join") && !sql_token_is(tokens, i - 1, "natural"))) {
            if (bare >= 0) {
                break;
            }
            bare = i;
        }
    }
    return bare;
}

SqlAdvice sql_advise_on_slowness(const char *sql) {
    SqlTokens tokens = sql_tokens_of(sql);
    SqlAdvice advice = {0};
    int join = -1;
    for (int i = 0; i < tokens.count && join < 0; i++) {
        if (sql_token_is(&tokens, i, "from")) {
            join = find_bare_join(&tokens, i);
        }
    }
    if (join >= 0) {
        advice.place = tokens.items[join].text;
        text_add(&advice.words, "This join has no ON or USING. Unless WHERE ties its two sides "
                                "together, it pairs every row of one with every row of the other.");
    } else if (sql_token_find(&tokens, "with") >= 0 && sql_token_find(&tokens, "union") >= 0) {
        text_add(&advice.words, "A WITH that refers to itself needs a WHERE or a LIMIT to end it.");
    } else {
        text_add(&advice.words, "A join or a subquery may go through all the steps again for each "
                                "row. Try it on one run, turn or board first.");
    }
    if (sql_token_find(&tokens, "order") >= 0) {
        text_add(&advice.words, " ORDER BY has to keep all the rows before it can give the first.");
    }
    free(tokens.items);
    return advice;
}
