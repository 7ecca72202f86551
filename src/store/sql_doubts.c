#include "store/sql_doubts.h"

#include <stdlib.h>

#include "store/sql_names.h"
#include "store/sql_tokens.h"

/* The columns that hold one of a few words, and how to list those. */
static const struct {
    const char *column;
    const char *values;
} WORD_COLUMNS[] = {
    {"kind", "SELECT kind FROM kinds"},
    {"solver", "SELECT solver FROM recordings"},
    {"status", "VALUES ('finished'), ('halted')"},
    {"goal", "VALUES ('first'), ('last'), ('all')"},
    {"label", "VALUES ('wrong')"},
    {"stream", "VALUES ('stdout'), ('stderr')"},
    {"function", "SELECT DISTINCT name FROM run_names WHERE name NOT GLOB '*[.>[]*'"},
    {"variable", "SELECT DISTINCT name FROM run_names ORDER BY name = ?1 DESC, length(name)"},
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

/* A column that the query makes itself may hold anything. */
static bool is_own_column(const SqlTokens *tokens, const char *column) {
    for (int i = 0; i < tokens->count; i++) {
        if (sql_token_is(tokens, i, "as") && sql_token_is(tokens, i + 1, column)) {
            return true;
        }
    }
    return sql_token_find(tokens, "run_faults") >= 0;
}

static void doubt_value(Store *store, size_t which, const char *typed, Text *words) {
    const char *column = WORD_COLUMNS[which].column;
    Text value;
    text_set(&value, "%s", typed);
    char *bracket = strrchr(value.chars, '[');
    if (strcmp(column, "variable") == 0 && bracket && value.chars[value.length - 1] == ']') {
        *bracket = '\0'; /* As run_names has it. */
    }
    NameList values = {0};
    names_add_rows(&values, store, WORD_COLUMNS[which].values, value.chars);
    bool is_there = false;
    for (size_t i = 0; i < values.count; i++) {
        if (strcmp(values.items[i], value.chars) == 0) {
            is_there = true;
        }
    }
    const char *nearest = names_nearest(&values, value.chars);
    if (!is_there && nearest) {
        text_add(words, "No %s is '%.60s'. Did you mean '%s'?", column, typed, nearest);
    } else if (!is_there && values.count > 0) {
        text_add(words, "No %s is '%.60s'. There are: ", column, typed);
        names_spell(&values, words);
        text_add(words, ".");
    }
    names_free(&values);
}

static void doubt_string(Store *store, const SqlTokens *tokens, int index, Text *words) {
    int column = compared_column(tokens, index);
    if (sql_token_is(tokens, index + 1, "||") || *tokens->items[index].text != '\'') {
        return;
    }
    for (size_t i = 0; i < sizeof WORD_COLUMNS / sizeof *WORD_COLUMNS; i++) {
        if (sql_token_is(tokens, column, WORD_COLUMNS[i].column) &&
            !is_own_column(tokens, WORD_COLUMNS[i].column)) {
            doubt_value(store, i, sql_token_text(tokens->items[index]).chars, words);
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
