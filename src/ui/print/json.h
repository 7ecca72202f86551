/**
 * @file
 * Results as JSON on standard output. Jansson builds and spells the values.
 *
 * Build a value with `json_pack`, and give every string that came from a user to json_text(), since
 * Jansson refuses bytes that are not UTF-8. The output is ASCII, so no terminal obeys any of it.
 */
#ifndef BINGO_JSON_H
#define BINGO_JSON_H

#include <jansson.h>
#include <stdbool.h>

#include "game/game.h"

/** A string as a JSON value, with U+FFFD for each byte that is not UTF-8; `null` for NULL. */
json_t *json_text(const char *string);

/** A number that counts from 1, such as a line or a board, as a JSON value; `null` for 0. */
json_t *json_counted(long long number);

/** A winner as a JSON object; `null` for nobody. */
json_t *json_winner(Winner winner);

/** Prints a value as one line, and frees it. */
void print_json_value(json_t *value);

/** An array too long to hold in memory, which is printed an item a line as the items come. */
typedef struct {
    long long count; /**< How many items have been printed. */
    bool in_object;  /**< The array is the last member of an object. */
} JsonList;

/**
 * Starts such an array.
 * @param head The object that it is to end, which has members already and is freed; or NULL.
 * @param key Its name in `head`: a plain word.
 */
JsonList json_list_begin(json_t *head, const char *key);

/** Prints the next item, and frees it. */
void json_list_add(JsonList *list, json_t *item);

/** Ends the array, and the object if there is one. */
void json_list_end(const JsonList *list);

#endif
