/* SQLite's message tells the kind of error, and the tokens around it tell the likely cause. */
#include "store/sql_help.h"

#include <ctype.h>
#include <stdlib.h>

#include "store/schema.h"
#include "store/sql_names.h"
#include "store/sql_tokens.h"
#include "store/stock.h"

static const char KEYWORDS[] = "select from where group order having limit join using distinct "
                               "between like union except offset desc left inner over partition "
                               "with and not null case when then else exists";

static const char FUNCTIONS[] = "count sum avg min max total abs round length lower upper substr "
                                "coalesce ifnull nullif group_concat printf replace instr trim "
                                "lag lead rank dense_rank row_number typeof";

/* An error being explained. */
typedef struct {
    Store *store;
    SqlTokens tokens;
    int at;    /* The token that the error is about, or -1. */
    Text name; /* The name in SQLite's message, without its table and its quotes. */
    Text *words;
} Complaint;

static bool is(const Complaint *complaint, int offset, const char *spelling) {
    return sql_token_is(&complaint->tokens, complaint->at + offset, spelling);
}

static SqlToken token(const Complaint *complaint, int offset) {
    return sql_token_at(&complaint->tokens, complaint->at + offset);
}

static void add_views(NameList *list) {
    for (const char *const *name = VIEW_NAMES; *name; name++) {
        names_add(list, *name);
    }
}

static void say_views(Text *words) {
    NameList views = {0};
    add_views(&views);
    text_add(words, "The views are ");
    names_spell(&views, words);
    text_add(words, ".");
    names_free(&views);
}

static bool names_table(const SqlTokens *tokens, int index) {
    return sql_token_is(tokens, index - 1, "from") || sql_token_is(tokens, index - 1, "join") ||
           sql_token_is(tokens, index - 1, ",");
}

/* The tables and views that the statement reads, and all their columns. */
static void find_sources(const Complaint *complaint, NameList *sources, NameList *columns) {
    const SqlTokens *tokens = &complaint->tokens;
    int from = sql_token_find(tokens, "from");
    for (int i = from + 1; from >= 0 && i < tokens->count; i++) {
        if (tokens->items[i].kind != SQL_TOKEN_WORD || !names_table(tokens, i)) {
            continue;
        }
        Text name = sql_token_text(tokens->items[i]);
        NameList own = {0};
        names_add_columns(&own, complaint->store, name.chars);
        if (own.count > 0) {
            names_add(sources, name.chars);
            names_add_columns(columns, complaint->store, name.chars);
        }
        names_free(&own);
    }
}

/* The views that have a column of the name in question. */
static void find_views_with(const Complaint *complaint, NameList *views) {
    for (const char *const *view = VIEW_NAMES; *view; view++) {
        NameList columns = {0};
        names_add_columns(&columns, complaint->store, *view);
        if (names_find(&columns, complaint->name.chars)) {
            names_add(views, *view);
        }
        names_free(&columns);
    }
}

/* Whether the token is compared with a column that holds text, as in `solver = flag`. */
static bool stands_for_text(const Complaint *complaint) {
    int offset = -1;
    while (is(complaint, offset, ",") && token(complaint, offset).depth > 0) {
        offset -= 2;
    }
    if (is(complaint, offset, "(") && is(complaint, offset - 1, "in")) {
        offset--;
    }
    NameList words = {0};
    names_add_words(&words, "= == != <> like is in");
    bool compares = names_find(&words, sql_token_text(token(complaint, offset)).chars);
    names_free(&words);
    if (is(complaint, offset - 1, "not")) {
        offset--;
    }
    names_add_words(&words, "solver kind label status goal file code reason function variable "
                            "caller text stream");
    bool holds_text = names_find(&words, sql_token_text(token(complaint, offset - 1)).chars);
    names_free(&words);
    return compares && holds_text;
}

/* `skip-after-remove` and `day4.c` are several tokens. */
static void advise_quotes(Complaint *complaint) {
    const char *start = token(complaint, 0).text;
    int length = (int)strcspn(start, " \t\r\n,);");
    text_add(complaint->words,
             "Text goes in single quotes: '%.*s'. Without them it is taken for "
             "the name of a column.",
             length, start);
}

static void advise_on_column(Complaint *complaint) {
    const char *name = complaint->name.chars;
    NameList sources = {0};
    NameList columns = {0};
    NameList views = {0};
    find_sources(complaint, &sources, &columns);
    find_views_with(complaint, &views);
    const char *nearest = names_nearest(&columns, name);
    if (stands_for_text(complaint) && !names_find(&columns, name)) {
        advise_quotes(complaint);
    } else if (names_find(&columns, name) && is(complaint, 1, ".")) {
        text_add(complaint->words, "Check the name before the dot: it must be that of a view in "
                                   "FROM that has this column, or the name that AS gave it.");
    } else if (sql_token_find(&complaint->tokens, "from") < 0 && views.count > 0) {
        text_add(complaint->words, "Say where the column comes from, as in FROM %s.",
                 views.items[0]);
    } else if (views.count > 0 && !names_find(&columns, name)) {
        text_add(complaint->words, "%s is a column of ", name);
        names_spell(&views, complaint->words);
        text_add(complaint->words, ", which this query does not read.");
    } else if (nearest && strcmp(nearest, name) != 0) {
        text_add(complaint->words, "Did you mean %s?", nearest);
    } else if (sources.count > 0 && !nearest) {
        text_add(complaint->words, "The columns of ");
        names_spell(&sources, complaint->words);
        text_add(complaint->words, " are ");
        names_spell(&columns, complaint->words);
        text_add(complaint->words, ".");
    }
    names_free(&sources);
    names_free(&columns);
    names_free(&views);
}

/* A stock query's name may hold a hyphen, and so be several tokens. */
static bool advise_on_stock_query(Complaint *complaint, int offset) {
    const char *start = token(complaint, offset).text;
    Text name;
    text_set(&name, "%.*s", (int)strcspn(start, " \t\r\n,);"), start);
    for (char *c = name.chars; *c; c++) {
        *c = (char)(*c == '_' ? '-' : tolower((unsigned char)*c));
    }
    StockQuery stock;
    if (!stock_query_find(name.chars, &stock)) {
        return false;
    }
    complaint->at += offset;
    text_add(complaint->words,
             "%s is a stock query, not a view: run it by its name alone, with no "
             "SELECT. ",
             stock.name);
    say_views(complaint->words);
    return true;
}

static void advise_on_table(Complaint *complaint) {
    if (advise_on_stock_query(complaint, 0)) {
        return;
    }
    NameList tables = {0};
    add_views(&tables);
    names_add_rows(&tables, complaint->store, "SELECT name FROM sqlite_master", NULL);
    const char *nearest = names_nearest(&tables, complaint->name.chars);
    if (nearest) {
        text_add(complaint->words, "Did you mean %s?", nearest);
    } else {
        say_views(complaint->words);
    }
    names_free(&tables);
}

static void advise_on_function(Complaint *complaint) {
    NameList functions = {0};
    names_add_words(&functions, FUNCTIONS);
    const char *nearest = names_nearest(&functions, complaint->name.chars);
    if (nearest) {
        text_add(complaint->words, "Did you mean %s()?", nearest);
    } else {
        text_add(complaint->words, "Some of SQLite's functions are ");
        names_spell(&functions, complaint->words);
        text_add(complaint->words, ".");
    }
    names_free(&functions);
}

static void advise_on_window(Complaint *complaint) {
    if (sql_token_find(&complaint->tokens, "over") < 0) {
        text_add(complaint->words,
                 "%s() needs OVER, to say in what order the rows come: "
                 "%s(...) OVER (ORDER BY step).",
                 complaint->name.chars, complaint->name.chars);
    } else {
        text_add(complaint->words,
                 "%s() needs an OVER of its own, and may stand only in SELECT and "
                 "ORDER BY. To filter by it, give it a name in a WITH first.",
                 complaint->name.chars);
    }
}

static void advise_on_aggregate(Complaint *complaint) {
    text_add(complaint->words,
             "WHERE looks at one row at a time. Test %s() in HAVING, after GROUP "
             "BY, or in a subquery: (SELECT %s(...) FROM ...).",
             complaint->name.chars, complaint->name.chars);
}

static void advise_on_ambiguity(Complaint *complaint) {
    NameList sources = {0};
    NameList columns = {0};
    find_sources(complaint, &sources, &columns);
    text_add(complaint->words,
             "Two of the views have that column. Say which you mean, as in %s.%s, "
             "or join them with USING (%s).",
             sources.count > 0 ? sources.items[0] : "view", complaint->name.chars,
             complaint->name.chars);
    names_free(&sources);
    names_free(&columns);
}

/* SQLite takes a misspelt keyword for a name, and so stumbles only a token or two later. */
static bool advise_on_keyword(Complaint *complaint) {
    NameList keywords = {0};
    NameList known = {0};
    names_add_words(&keywords, KEYWORDS);
    names_add_words(&known, FUNCTIONS);
    for (const char *const *view = VIEW_NAMES; *view; view++) {
        names_add(&known, *view);
        names_add_columns(&known, complaint->store, *view);
    }
    for (int offset = 0; offset >= -2 && complaint->words->length == 0; offset--) {
        Text word = sql_token_text(token(complaint, offset));
        for (char *c = word.chars; *c; c++) {
            *c = (char)tolower((unsigned char)*c);
        }
        const char *nearest = names_nearest(&keywords, word.chars);
        if (nearest && word.length > 2 && !names_find(&keywords, word.chars) &&
            !names_find(&known, word.chars)) {
            complaint->at += offset;
            text_add(complaint->words, "Did you mean ");
            for (const char *c = nearest; *c; c++) {
                text_add(complaint->words, "%c", toupper((unsigned char)*c));
            }
            text_add(complaint->words, "?");
        }
    }
    names_free(&keywords);
    names_free(&known);
    return complaint->words->length > 0;
}

static bool is_clause(const Complaint *complaint) {
    return is(complaint, 0, "from") || is(complaint, 0, "where") || is(complaint, 0, "group") ||
           is(complaint, 0, "having") || is(complaint, 0, "order") || is(complaint, 0, "limit") ||
           is(complaint, 0, "join");
}

static bool follows(const Complaint *complaint, const char *word) {
    int index = sql_token_find(&complaint->tokens, word);
    return index >= 0 && index < complaint->at;
}

static void advise_on_syntax(Complaint *complaint) {
    Text *words = complaint->words;
    if (complaint->at == 0 && (is(complaint, 0, ".") || is(complaint, 0, "\\") ||
                               is(complaint, 0, "show") || is(complaint, 0, "describe"))) {
        text_add(words, "That is a command of a database's shell, and not SQL. ");
        say_views(words);
        text_add(words, " For the columns of one, try SELECT * FROM wins LIMIT 1.");
    } else if (is(complaint, 0, "&&")) {
        text_add(words, "SQL writes AND for &&, and OR for ||.");
    } else if (is(complaint, 0, "!")) {
        text_add(words, "SQL writes NOT for !, and <> for \"is not equal to\".");
    } else if (is(complaint, 0, "-") && advise_on_stock_query(complaint, -1)) {
        return;
    } else if (stands_for_text(complaint) && token(complaint, 0).kind == SQL_TOKEN_WORD) {
        advise_quotes(complaint); /* It is a keyword too, as in `solver = for-loop`. */
    } else if (is(complaint, -1, ",") && (is_clause(complaint) || is(complaint, 0, ")"))) {
        complaint->at--;
        text_add(words, "Take away this comma: nothing follows it in the list.");
    } else if (is(complaint, 0, ",") && is(complaint, -1, ",")) {
        text_add(words, "There is one comma too many.");
    } else if (is(complaint, 0, ",") && follows(complaint, "where")) {
        text_add(words, "Conditions are joined by AND or OR, not by commas.");
    } else if (is(complaint, -1, "top")) {
        text_add(words, "SQLite has no TOP. End the query with LIMIT, as in LIMIT 5.");
    } else if (is(complaint, -1, "order") || is(complaint, -1, "group")) {
        text_add(words, "ORDER and GROUP are followed by BY.");
    } else if (is_clause(complaint)) {
        text_add(words,
                 "Something is missing before this word, or it is out of place. The order is "
                 "SELECT, FROM, JOIN, WHERE, GROUP BY, HAVING, ORDER BY, LIMIT.");
    } else {
        advise_on_keyword(complaint);
    }
}

static void advise_on_token(Complaint *complaint) {
    if (token(complaint, 0).kind == SQL_TOKEN_STRING) {
        text_add(complaint->words, "This quote is never closed.");
    } else {
        advise_on_syntax(complaint);
    }
}

static void advise_on_ending(Complaint *complaint) {
    complaint->at = complaint->tokens.count - 1;
    if (token(complaint, 0).depth > 0 || is(complaint, 0, "(")) {
        text_add(complaint->words, "A bracket is never closed.");
    } else {
        text_add(complaint->words, "The query ends too early: something must follow this.");
    }
}

/* A word processor turns ' into these. SQLite takes them for letters. */
static bool advise_on_curly_quotes(Complaint *complaint) {
    static const char *const quotes[] = {"\xE2\x80\x98", "\xE2\x80\x99", "\xE2\x80\x9C",
                                         "\xE2\x80\x9D"};
    for (size_t i = 0; i < sizeof quotes / sizeof *quotes; i++) {
        int index = sql_token_find(&complaint->tokens, quotes[i]);
        if (index >= 0) {
            complaint->at = index;
            text_add(complaint->words, "This is a curly quote. SQL needs the straight one: '");
            return true;
        }
    }
    return false;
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

/* An older SQLite gives no place, and none gives one for a table. */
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
        void (*advise)(Complaint *complaint);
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
    Complaint complaint = {
        .store = store, .tokens = sql_tokens_of(sql), .at = -1, .words = &advice.words};
    bool is_advised = advise_on_curly_quotes(&complaint);
    for (size_t i = 0; !is_advised && i < sizeof KINDS / sizeof *KINDS; i++) {
        size_t length = strlen(KINDS[i].start);
        if (strncmp(message, KINDS[i].start, length) == 0) {
            complaint.name = name_in(message + length);
            complaint.at = find_token(&complaint.tokens, place, complaint.name.chars);
            KINDS[i].advise(&complaint);
            is_advised = true;
        }
    }
    if (complaint.at >= 0 && complaint.at < complaint.tokens.count) {
        advice.place = complaint.tokens.items[complaint.at].text;
    }
    free(complaint.tokens.items);
    return advice;
}
