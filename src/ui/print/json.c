#include "ui/print/json.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/allocate.h"
#include "base/unicode.h"

enum { SPELLING = JSON_ENCODE_ANY | JSON_ENSURE_ASCII };

json_t *json_text(const char *string) {
    if (string == NULL) {
        return json_null();
    }
    char *valid = string_valid_copy(string);
    json_t *value = allocated(json_string(valid));
    free(valid);
    return value;
}

json_t *json_counted(long long number) {
    if (number == 0) {
        return json_null();
    }
    return json_integer(number);
}

json_t *json_winner(Winner winner) {
    if (winner.board == 0) {
        return json_null();
    }
    return json_pack("{s:i, s:i, s:i, s:I}", "board", winner.board, "turn", winner.turn, "number",
                     winner.number, "score", (json_int_t)winner.score);
}

static void print_and_free(json_t *value, size_t flags) {
    json_dumpf(allocated(value), stdout, SPELLING | flags);
    json_decref(value);
}

void print_json_value(json_t *value) {
    print_and_free(value, 0);
    putchar('\n');
}

JsonList json_list_begin(json_t *head, const char *key) {
    JsonList list = {.in_object = head != NULL};
    if (list.in_object) {
        putchar('{');
        print_and_free(head, JSON_EMBED); /* Its members, without the braces. */
        printf(", \"%s\": ", key);
    }
    putchar('[');
    return list;
}

void json_list_add(JsonList *list, json_t *item) {
    if (list->count > 0) {
        putchar(',');
    }
    fputs("\n  ", stdout);
    print_and_free(item, 0);
    list->count++;
}

void json_list_end(const JsonList *list) {
    if (list->count > 0) {
        putchar('\n');
    }
    putchar(']');
    if (list->in_object) {
        putchar('}');
    }
    putchar('\n');
}
