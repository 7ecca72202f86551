#include "learner/word_list.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/array.h"

void word_list_add(WordList *list, const char *word) {
    size_t wanted = (size_t)list->count + 2;
    list->items = array_reserve(list->items, &list->capacity, wanted, sizeof *list->items);
    list->items[list->count] = string_copy(word);
    list->count++;
    list->items[list->count] = NULL;
}

void word_list_add_all(WordList *list, const WordList *more) {
    for (int i = 0; i < more->count; i++) {
        word_list_add(list, more->items[i]);
    }
}

/* Copies the word at the start of `text` without its quotes. Returns what follows it. */
static const char *read_word(const char *text, char *word) {
    char quote = '\0';
    for (; *text && (quote || !isspace((unsigned char)*text)); text++) {
        if (*text == quote) {
            quote = '\0';
        } else if (!quote && (*text == '"' || *text == '\'')) {
            quote = *text;
        } else {
            *word++ = *text;
        }
    }
    *word = '\0';
    return text;
}

void word_list_split(WordList *list, const char *text) {
    if (!text) {
        return;
    }
    char *word = allocate(strlen(text) + 1, 1);
    while (*text) {
        if (isspace((unsigned char)*text)) {
            text++;
        } else {
            text = read_word(text, word);
            word_list_add(list, word);
        }
    }
    free(word);
}

bool word_list_has(const WordList *list, const char *word) {
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], word) == 0) {
            return true;
        }
    }
    return false;
}

void word_list_free(WordList *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->items[i]);
    }
    free(list->items);
    *list = (WordList){0};
}
