#include "store/sql_error.h"

#include <ctype.h>

#include "store/stock.h"

const char SQL_FUNCTIONS[] = "count sum avg min max total abs round length lower upper substr "
                             "coalesce ifnull nullif group_concat printf replace instr trim "
                             "lag lead rank dense_rank row_number typeof";

bool is_near(const SqlError *error, int offset, const char *spelling) {
    return sql_token_is(&error->tokens, error->at + offset, spelling);
}

bool is_near_any(const SqlError *error, int offset, const char *spellings) {
    NameList list = {0};
    names_add_words(&list, spellings);
    bool is_listed = names_find(&list, sql_token_text(token_near(error, offset)).chars) != NULL;
    names_free(&list);
    return is_listed;
}

SqlToken token_near(const SqlError *error, int offset) {
    return sql_token_at(&error->tokens, error->at + offset);
}

void say_views(Text *words) {
    NameList views = {0};
    names_add_views(&views);
    text_add(words, "The views are ");
    names_spell(&views, words);
    text_add(words, ".");
    names_free(&views);
}

bool stands_for_text(const SqlError *error) {
    int offset = -1;
    while (is_near(error, offset, ",") && token_near(error, offset).depth > 0) {
        offset -= 2;
    }
    if (is_near(error, offset, "(") && is_near(error, offset - 1, "in")) {
        offset--;
    }
    bool compares = is_near_any(error, offset, "= == != <> like is in");
    if (is_near(error, offset - 1, "not")) {
        offset--;
    }
    return compares && is_near_any(error, offset - 1,
                                   "solver kind label status goal file code reason function "
                                   "variable caller text stream");
}

/* `skip-after-remove` and `day4.c` are several tokens. */
void advise_quotes(SqlError *error) {
    const char *start = token_near(error, 0).text;
    int length = (int)strcspn(start, " \t\r\n,);");
    text_add(error->words,
             "Text goes in single quotes: '%.*s'. Without them it is taken for "
             "the name of a column.",
             length, start);
}

/* A stock query's name may hold a hyphen, and so be several tokens. */
bool advise_on_stock_query(SqlError *error, int offset) {
    const char *start = token_near(error, offset).text;
    Text name;
    text_set(&name, "%.*s", (int)strcspn(start, " \t\r\n,);"), start);
    for (char *c = name.chars; *c; c++) {
        if (*c == '_') {
            *c = '-';
        }
        *c = (char)tolower((unsigned char)*c);
    }
    StockQuery stock;
    if (!stock_query_find(name.chars, &stock)) {
        return false;
    }
    error->at += offset;
    text_add(error->words,
             "%s is a stock query, not a view: run it by its name alone, with no "
             "SELECT. ",
             stock.name);
    say_views(error->words);
    return true;
}
