#include "store/catalogue.h"

#include "store/schema.h"
#include "store/sql_names.h"
#include "store/stock.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

/* A view's first comment, on its second line, says what it holds. */
const Query LIST_OF_VIEWS = {
    .name = "views",
    .sql = "WITH views AS (SELECT name, sql FROM sqlite_temp_master WHERE type = 'view' UNION ALL"
           "  SELECT name, sql FROM sqlite_master WHERE type = 'view'"
           "  AND name NOT IN (SELECT name FROM sqlite_temp_master))"
           " SELECT name, substr(rest, 1, instr(rest, char(10)) - 1) AS holds,"
           "  (SELECT group_concat(name, ', ') FROM pragma_table_info(v.name)) AS columns"
           " FROM (SELECT name, substr(sql, nullif(instr(sql, '-- '), 0) + 3) AS rest"
           "       FROM views) AS v"};

bool query_is_name(const char *word) {
    return *word && word[strspn(word, NAME_LETTERS "-")] == '\0';
}

static char *view_query(const char *view, const char *const *settings, int setting_count) {
    Text sql;
    text_set(&sql, "SELECT * FROM %s", view);
    const char *joint = "WHERE";
    for (int i = 0; i < setting_count; i++) {
        const char *key = settings[i];
        int length = (int)strspn(key, NAME_LETTERS);
        if (length > 0 && key[length] == '=') {
            text_add(&sql, " %s %.*s = :%.*s", joint, length, key, length, key);
            joint = "AND";
        }
    }
    return string_copy(sql.chars);
}

char *query_named(const char *name, const char *const *settings, int setting_count,
                  Text *suggestion) {
    StockQuery stock;
    if (stock_query_find(name, &stock)) {
        return string_copy(stock.sql);
    }
    for (const char *const *view = VIEW_NAMES; *view; view++) {
        if (strcmp(*view, name) == 0) {
            return view_query(name, settings, setting_count);
        }
    }
    NameList names = {0};
    for (int i = 0; stock_query(i, &stock); i++) {
        names_add(&names, stock.name);
    }
    names_add_views(&names);
    const char *nearest = names_nearest(&names, name);
    text_clear(suggestion);
    if (nearest) {
        text_add(suggestion, "%s", nearest);
    }
    names_free(&names);
    return NULL;
}
