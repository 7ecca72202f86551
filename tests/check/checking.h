/* What the tests of the commands check and grade share. */
#ifndef BINGO_CHECKING_H
#define BINGO_CHECKING_H

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "support/shell.h"

#define LEARNER PROGRAM_DIR "/learner"

/* Sees that a command ended so, and said these words: as an error for status 2. */
static inline Ran assert_says(Ran ran, int status, const char *words) {
    assert_contains(status == 2 ? ran.err : ran.out, words);
    assert_int_equal(ran.status, status);
    return ran;
}

/* The value at a path such as "failure.boards" or "matches.0.name" in what a command printed, as
 * compact JSON, and without its quotes if it is a string. It is empty if there is none. */
static inline Text value_at(Ran ran, const char *path) {
    json_t *root = json_loads(ran.out, 0, NULL);
    if (!root) {
        fail_msg("no JSON: %s%s", ran.out, ran.err);
    }
    Text keys;
    text_set(&keys, "%s", path);
    json_t *value = root;
    for (char *key = strtok(keys.chars, "."); key; key = strtok(NULL, ".")) {
        value = json_is_array(value) ? json_array_get(value, strtoul(key, NULL, 10))
                                     : json_object_get(value, key);
    }
    Text text = {0};
    if (json_is_string(value)) {
        text_set(&text, "%s", json_string_value(value));
    } else if (value) {
        char *dumped = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
        text_set(&text, "%s", dumped);
        free(dumped);
    }
    json_decref(root);
    return text;
}

static inline long long number_at(Ran ran, const char *path) {
    Text text = value_at(ran, path);
    char *end;
    long long number = strtoll(text.chars, &end, 10);
    if (end == text.chars) {
        fail_msg("no number at %s in %s", path, ran.out);
    }
    return number;
}

#define assert_value(ran, path, expected)           \
    do {                                            \
        Text found = value_at(ran, path);           \
        assert_string_equal(found.chars, expected); \
    } while (0)

#endif
