/**
 * @file
 * Lists of the names and values that a database knows, to suggest one to a user who mistyped it.
 */
#ifndef BINGO_SQL_NAMES_H
#define BINGO_SQL_NAMES_H

#include "store/database.h"

/** A list of strings. Start it as `{0}`. */
typedef struct {
    char **items;    /**< The list's own copies. */
    size_t count;    /**< How many there are. */
    size_t capacity; /**< How many there is room for. */
} NameList;

/** Adds a name, unless the list has it. */
void names_add(NameList *list, const char *name);

/** Adds words, which have spaces between them. */
void names_add_words(NameList *list, const char *words);

/** Adds the names of the views. */
void names_add_views(NameList *list);

/** Adds the first column of some SQL, whose `?1` is `argument`. If it fails, it adds nothing. */
void names_add_rows(NameList *list, Store *store, const char *sql, const char *argument);

/** Adds the columns of a table or a view, if there is one of that name. */
void names_add_columns(NameList *list, Store *store, const char *table);

/** The name that equals `typed` but for case, or NULL. */
const char *names_find(const NameList *list, const char *typed);

/** The name that `typed` is most likely a misspelling of, or NULL. */
const char *names_nearest(const NameList *list, const char *typed);

/** Appends the first few dozen names, with commas between them. */
void names_spell(const NameList *list, Text *text);

/** Frees the list, and leaves it empty. */
void names_free(NameList *list);

#endif
