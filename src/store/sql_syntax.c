#include "store/sql_syntax.h"

#include <ctype.h>

#include "store/schema.h"

static const char KEYWORDS[] = "select from where group order having limit join using distinct "
                               "between like union except offset desc left inner over partition "
                               "with and not null case when then else exists";

/* SQLite takes a misspelt keyword for a name, and so stumbles only a token or two later. */
static bool advise_on_keyword(SqlError *error) {
    NameList keywords = {0};
    NameList known = {0};
    names_add_words(&keywords, KEYWORDS);
    names_add_words(&known, SQL_FUNCTIONS);
    for (const char *const *view = VIEW_NAMES; *view; view++) {
        names_add(&known, *view);
        names_add_columns(&known, error->store, *view);
    }
    for (int offset = 0; offset >= -2 && error->words->length == 0; offset--) {
        Text word = sql_token_text(token_near(error, offset));
        for (char *c = word.chars; *c; c++) {
            *c = (char)tolower((unsigned char)*c);
        }
        const char *nearest = names_nearest(&keywords, word.chars);
        if (nearest && word.length > 2 && !names_find(&keywords, word.chars) &&
            !names_find(&known, word.chars)) {
            error->at += offset;
            text_add(error->words, "Did you mean ");
            for (const char *c = nearest; *c; c++) {
                text_add(error->words, "%c", toupper((unsigned char)*c));
            }
            text_add(error->words, "?");
        }
    }
    names_free(&keywords);
    names_free(&known);
    return error->words->length > 0;
}

static bool is_clause(const SqlError *error) {
    return is_near_any(error, 0, "from where group having order limit join");
}

static bool follows(const SqlError *error, const char *word) {
    int index = sql_token_find(&error->tokens, word);
    return index >= 0 && index < error->at;
}

void advise_on_syntax(SqlError *error) {
    Text *words = error->words;
    if (error->at == 0 && is_near_any(error, 0, ". \\ show describe")) {
        text_add(words, "That is a command of a database's shell, and not SQL. ");
        say_views(words);
        text_add(words, " For the columns of one, try SELECT * FROM wins LIMIT 1.");
    } else if (is_near(error, 0, "&&")) {
        text_add(words, "SQL writes AND for &&, and OR for ||.");
    } else if (is_near(error, 0, "!")) {
        text_add(words, "SQL writes NOT for !, and <> for \"is not equal to\".");
    } else if (is_near(error, 0, "-") && advise_on_stock_query(error, -1)) {
        return;
    } else if (stands_for_text(error) &&
               (token_near(error, 0).kind == SQL_TOKEN_WORD || is_near(error, 0, "%"))) {
        advise_quotes(error); /* As in `solver = for-loop`, or `code LIKE %break%`. */
    } else if (is_near(error, -1, ",") && (is_clause(error) || is_near(error, 0, ")"))) {
        error->at--;
        text_add(words, "Take away this comma: nothing follows it in the list.");
    } else if (is_near(error, 0, ",") && is_near(error, -1, ",")) {
        text_add(words, "There is one comma too many.");
    } else if (is_near(error, 0, ",") && follows(error, "where")) {
        text_add(words, "Conditions are joined by AND or OR, not by commas.");
    } else if (is_near(error, -1, "top")) {
        text_add(words, "SQLite has no TOP. End the query with LIMIT, as in LIMIT 5.");
    } else if (is_near(error, -1, "order") || is_near(error, -1, "group")) {
        text_add(words, "ORDER and GROUP are followed by BY.");
    } else if (is_clause(error)) {
        text_add(words,
                 "Something is missing before this word, or it is out of place. The order is "
                 "SELECT, FROM, JOIN, WHERE, GROUP BY, HAVING, ORDER BY, LIMIT.");
    } else {
        advise_on_keyword(error);
    }
}

void advise_on_token(SqlError *error) {
    if (token_near(error, 0).kind == SQL_TOKEN_STRING) {
        text_add(error->words, "This quote is never closed.");
    } else {
        advise_on_syntax(error);
    }
}

void advise_on_ending(SqlError *error) {
    error->at = error->tokens.count - 1;
    if (token_near(error, 0).depth > 0 || is_near(error, 0, "(")) {
        text_add(error->words, "A bracket is never closed.");
    } else {
        text_add(error->words, "The query ends too early: something must follow this.");
    }
}

/* A word processor turns ' into these. SQLite takes them for letters. */
bool advise_on_curly_quotes(SqlError *error) {
    static const char *const quotes[] = {"\xE2\x80\x98", "\xE2\x80\x99", "\xE2\x80\x9C",
                                         "\xE2\x80\x9D"};
    for (size_t i = 0; i < sizeof quotes / sizeof *quotes; i++) {
        int index = sql_token_find(&error->tokens, quotes[i]);
        if (index >= 0) {
            error->at = index;
            text_add(error->words, "This is a curly quote. SQL needs the straight one: '");
            return true;
        }
    }
    return false;
}
