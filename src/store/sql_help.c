/* SQLite's message tells the kind of error, and the tokens around it tell the likely cause. */
#include "store/sql_help.h"

#include <stdlib.h>

#include "store/schema.h"
#include "store/sql_syntax.h"

static bool names_table(const SqlTokens *tokens, int index) {
    return sql_token_is(tokens, index - 1, "from") || sql_token_is(tokens, index - 1, "join") ||
           sql_token_is(tokens, index - 1, ",");
}

/* The tables and views that the statement reads, and all their columns. */
static void find_sources(const SqlError *error, NameList *sources, NameList *columns) {
    const SqlTokens *tokens = &error->tokens;
    int from = sql_token_find(tokens, "from");
    for (int i = from + 1; from >= 0 && i < tokens->count; i++) {
        if (tokens->items[i].kind != SQL_TOKEN_WORD || !names_table(tokens, i)) {
            continue;
        }
        Text name = sql_token_text(tokens->items[i]);
        NameList own = {0};
        names_add_columns(&own, error->store, name.chars);
        if (own.count > 0) {
            names_add(sources, name.chars);
            names_add_columns(columns, error->store, name.chars);
        }
        names_free(&own);
    }
}

/* The views that have a column of the name in question. */
static void find_views_with(const SqlError *error, NameList *views) {
    for (const char *const *view = VIEW_NAMES; *view; view++) {
        NameList columns = {0};
        names_add_columns(&columns, error->store, *view);
        if (names_find(&columns, error->name.chars)) {
            names_add(views, *view);
        }
        names_free(&columns);
    }
}

static void advise_on_column(SqlError *error) {
    const char *name = error->name.chars;
    NameList sources = {0};
    NameList columns = {0};
    NameList views = {0};
    find_sources(error, &sources, &columns);
    find_views_with(error, &views);
    const char *nearest = names_nearest(&columns, name);
    if (stands_for_text(error) && !names_find(&columns, name)) {
        advise_quotes(error);
    } else if (names_find(&columns, name) && is_near(error, 1, ".")) {
        text_add(error->words, "Check the name before the dot: it must be that of a view in "
                               "FROM that has this column, or the name that AS gave it.");
    } else if (sql_token_find(&error->tokens, "from") < 0 && views.count > 0) {
        text_add(error->words, "Say where the column comes from, as in FROM %s.", views.items[0]);
    } else if (views.count > 0 && !names_find(&columns, name)) {
        text_add(error->words, "%s is a column of ", name);
        names_spell(&views, error->words);
        text_add(error->words, ", which this query does not read.");
    } else if (nearest && strcmp(nearest, name) != 0) {
        text_add(error->words, "Did you mean %s?", nearest);
    } else if (sources.count > 0 && !nearest) {
        text_add(error->words, "The columns of ");
        names_spell(&sources, error->words);
        text_add(error->words, " are ");
        names_spell(&columns, error->words);
        text_add(error->words, ".");
    }
    names_free(&sources);
    names_free(&columns);
    names_free(&views);
}

static void advise_on_table(SqlError *error) {
    if (advise_on_stock_query(error, 0)) {
        return;
    }
    NameList tables = {0};
    names_add_views(&tables);
    names_add_rows(&tables, error->store, "SELECT name FROM sqlite_master", NULL);
    const char *nearest = names_nearest(&tables, error->name.chars);
    if (nearest) {
        text_add(error->words, "Did you mean %s?", nearest);
    } else {
        say_views(error->words);
    }
    names_free(&tables);
}

static void advise_on_function(SqlError *error) {
    NameList functions = {0};
    names_add_words(&functions, SQL_FUNCTIONS);
    const char *nearest = names_nearest(&functions, error->name.chars);
    if (nearest) {
        text_add(error->words, "Did you mean %s()?", nearest);
    } else {
        text_add(error->words, "Some of SQLite's functions are ");
        names_spell(&functions, error->words);
        text_add(error->words, ".");
    }
    names_free(&functions);
}

static void advise_on_window(SqlError *error) {
    if (sql_token_find(&error->tokens, "over") < 0) {
        text_add(error->words,
                 "%s() needs OVER, to say in what order the rows come: "
                 "%s(...) OVER (ORDER BY step).",
                 error->name.chars, error->name.chars);
    } else {
        text_add(error->words,
                 "%s() needs an OVER of its own, and may stand only in SELECT and "
                 "ORDER BY. To filter by it, give it a name in a WITH first.",
                 error->name.chars);
    }
}

/* Whether the error's token stands in the brackets of an aggregate, as in `max(count(*))`. */
static bool is_inside_aggregate(const SqlError *error) {
    int depth = token_near(error, 0).depth;
    int offset = 0;
    while (depth > 0 && token_near(error, offset).depth >= depth) {
        offset--;
    }
    return depth > 0 && is_near_any(error, offset - 1, "count sum avg min max total group_concat");
}

static void advise_on_aggregate(SqlError *error) {
    if (is_inside_aggregate(error)) {
        text_add(error->words,
                 "One aggregate cannot stand inside another. Work %s() out in a subquery first: "
                 "FROM (SELECT %s(...) AS n FROM ... GROUP BY ...).",
                 error->name.chars, error->name.chars);
        return;
    }
    if (sql_token_find(&error->tokens, "where") < 0) {
        return;
    }
    text_add(error->words,
             "WHERE looks at one row at a time. Test %s() in HAVING, after GROUP "
             "BY, or in a subquery: (SELECT %s(...) FROM ...).",
             error->name.chars, error->name.chars);
}

static void advise_on_ambiguity(SqlError *error) {
    NameList sources = {0};
    NameList columns = {0};
    find_sources(error, &sources, &columns);
    const char *source = "view";
    if (sources.count > 0) {
        source = sources.items[0];
    }
    text_add(error->words,
             "Two of the views have that column. Say which you mean, as in %s.%s, "
             "or join them with USING (%s).",
             source, error->name.chars, error->name.chars);
    names_free(&sources);
    names_free(&columns);
}

/* The name that follows the start of a message: `x` in "no such column: w.x". */
static Text name_in(const char *rest) {
    rest += strspn(rest, "\"");
    size_t length = strcspn(rest, "\"( ");
    const char *dot = memchr(rest, '.', length);
    if (dot && length > 1) {
        length -= (size_t)(dot + 1 - rest);
        rest = dot + 1;
    }
    Text name;
    text_set(&name, "%.*s", (int)length, rest);
    return name;
}

/* The token at `place`; or, without one, the first that spells `name`. SQLite gives no place before
 * version 3.38, and never gives one for an unknown table. */
static int find_token(const SqlTokens *tokens, const char *place, const char *name) {
    for (int i = 0; place && i < tokens->count; i++) {
        if (place < tokens->items[i].text + tokens->items[i].length) {
            return i;
        }
    }
    for (int i = 0; i < tokens->count; i++) {
        SqlToken each = tokens->items[i];
        bool is_symbol = each.kind != SQL_TOKEN_WORD && *each.text == *name;
        if (sql_token_is(tokens, i, name) || is_symbol) {
            return i;
        }
    }
    return -1;
}

SqlAdvice sql_advise_on_error(Store *store, const char *sql, const char *message,
                              const char *place) {
    static const struct {
        const char *start; /* Of SQLite's message. */
        void (*advise)(SqlError *error);
    } KINDS[] = {
        {"no such column: ", advise_on_column},
        {"no such table: ", advise_on_table},
        {"no such function: ", advise_on_function},
        {"misuse of window function ", advise_on_window},
        {"misuse of aggregate function ", advise_on_aggregate},
        {"misuse of aggregate: ", advise_on_aggregate},
        {"ambiguous column name: ", advise_on_ambiguity},
        {"near ", advise_on_syntax},
        {"unrecognized token: ", advise_on_token},
        {"incomplete input", advise_on_ending},
    };
    SqlAdvice advice = {.place = place};
    SqlError error = {
        .store = store, .tokens = sql_tokens_of(sql), .at = -1, .words = &advice.words};
    bool is_advised = advise_on_curly_quotes(&error);
    for (size_t i = 0; !is_advised && i < sizeof KINDS / sizeof *KINDS; i++) {
        size_t length = strlen(KINDS[i].start);
        if (strncmp(message, KINDS[i].start, length) == 0) {
            error.name = name_in(message + length);
            error.at = find_token(&error.tokens, place, error.name.chars);
            KINDS[i].advise(&error);
            is_advised = true;
        }
    }
    if (error.at >= 0 && error.at < error.tokens.count) {
        advice.place = error.tokens.items[error.at].text;
    }
    free(error.tokens.items);
    return advice;
}
