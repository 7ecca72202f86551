/**
 * @file
 * A growing list of strings, such as a command line.
 */
#ifndef BINGO_WORD_LIST_H
#define BINGO_WORD_LIST_H

#include "base/text.h"
#include "os/path.h"

/** A list. Start it as `{0}`. It owns its strings. */
typedef struct {
    char **items;    /**< The strings and then NULL; or NULL while there are none. */
    int count;       /**< How many strings there are. */
    size_t capacity; /**< How many there is room for. */
} WordList;

/** Appends a copy of one string. */
void word_list_add(WordList *list, const char *word);

/** Appends a copy of each string of another list. */
void word_list_add_all(WordList *list, const WordList *more);

/** Appends the words of `text`, which may be NULL. Blanks part them, unless they are quoted. */
void word_list_split(WordList *list, const char *text);

/** Whether the list holds this string. */
bool word_list_has(const WordList *list, const char *word);

/** Frees the strings, and leaves the list empty. */
void word_list_free(WordList *list);

#endif
