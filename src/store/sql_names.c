#include "store/sql_names.h"

#include <stdlib.h>
#include <strings.h>

#include "base/array.h"
#include "base/suggest.h"
#include "store/schema.h"

enum { MOST_NAMES = 2000, MOST_SPELLED = 30 };

void names_add(NameList *list, const char *name) {
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], name) == 0) {
            return;
        }
    }
    list->items =
        (char **)array_reserve((void *)list->items, &list->capacity, list->count + 1, sizeof name);
    list->items[list->count] = string_copy(name);
    list->count++;
}

void names_add_words(NameList *list, const char *words) {
    while (*words) {
        size_t length = strcspn(words, " ");
        Text word;
        text_set(&word, "%.*s", (int)length, words);
        names_add(list, word.chars);
        words += length;
        words += strspn(words, " ");
    }
}

void names_add_views(NameList *list) {
    for (const char *const *name = VIEW_NAMES; *name; name++) {
        names_add(list, *name);
    }
}

void names_add_rows(NameList *list, Store *store, const char *sql, const char *argument) {
    Statement *rows = NULL;
    connection_prepare(store->connection, &sql, &rows);
    if (argument) {
        statement_bind(rows, 1, sql_text(argument));
    }
    while (list->count < MOST_NAMES && statement_step(rows) == SQL_ROW) {
        names_add(list, db_text(rows, 0));
    }
    statement_free(rows);
}

void names_add_columns(NameList *list, Store *store, const char *table) {
    names_add_rows(list, store, "SELECT name FROM pragma_table_info(?1)", table);
}

const char *names_find(const NameList *list, const char *typed) {
    for (size_t i = 0; i < list->count; i++) {
        if (strcasecmp(list->items[i], typed) == 0) {
            return list->items[i];
        }
    }
    return NULL;
}

const char *names_nearest(const NameList *list, const char *typed) {
    const char *same = names_find(list, typed);
    if (same) {
        return same;
    }
    Suggestion suggestion = {.typed = typed};
    for (size_t i = 0; i < list->count; i++) {
        /* One letter is one edit away from every other. */
        if (strlen(typed) > 1 && strlen(list->items[i]) > 1) {
            suggestion_consider(&suggestion, list->items[i]);
        }
    }
    return suggestion.best;
}

void names_spell(const NameList *list, Text *text) {
    for (size_t i = 0; i < list->count && i < MOST_SPELLED; i++) {
        if (i > 0) {
            text_add(text, ", ");
        }
        text_add(text, "%.40s", list->items[i]);
    }
    if (list->count > MOST_SPELLED) {
        text_add(text, " and more");
    }
}

void names_free(NameList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i]);
    }
    free((void *)list->items);
    *list = (NameList){0};
}
