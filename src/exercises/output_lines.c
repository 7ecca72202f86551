#include "exercises/output_lines.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/minmax.h"

#define BLANKS " \t\r\v\f"

/* The most bytes of a word or a line that a message quotes. */
enum { MOST_QUOTED = 40 };

OutputLines output_lines_split(const char *text) {
    OutputLines split = {.text = string_copy(text)};
    size_t capacity = 0;
    char *rest;
    for (char *line = strtok_r(split.text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        size_t length = strlen(line);
        while (length > 0 && strchr(BLANKS, line[length - 1])) {
            length--;
        }
        if (length > 0) {
            line[length] = '\0';
            split.lines = (char **)array_reserve((void *)split.lines, &capacity,
                                                 (size_t)split.count + 1, sizeof(char *));
            split.lines[split.count] = line;
            split.count++;
        }
    }
    return split;
}

void output_lines_free(OutputLines *lines) {
    free(lines->text);
    free((void *)lines->lines);
    *lines = (OutputLines){0};
}

/* Moves both pointers past the words that two lines start with. Returns whether that is all. */
static bool skip_same_words(const char **wanted, const char **given) {
    for (;;) {
        *wanted += strspn(*wanted, BLANKS);
        *given += strspn(*given, BLANKS);
        size_t length = strcspn(*wanted, BLANKS);
        if (strcspn(*given, BLANKS) != length || strncmp(*wanted, *given, length) != 0) {
            return false;
        }
        if (length == 0) {
            return true;
        }
        *wanted += length;
        *given += length;
    }
}

bool output_lines_agree(const OutputLines *wanted, const OutputLines *given, int index) {
    if (index >= wanted->count || index >= given->count) {
        return false;
    }
    const char *wanted_line = wanted->lines[index];
    const char *given_line = given->lines[index];
    return skip_same_words(&wanted_line, &given_line);
}

int output_first_difference(const OutputLines *wanted, const OutputLines *given) {
    for (int i = 0; i < max_int(wanted->count, given->count); i++) {
        if (!output_lines_agree(wanted, given, i)) {
            return i;
        }
    }
    return -1;
}

/* The word that a text starts with. Dots show where a long one is cut. */
static Text first_word(const char *text) {
    size_t length = strcspn(text, BLANKS);
    Text word;
    if (length > MOST_QUOTED) {
        text_set(&word, "%.*s...", MOST_QUOTED, text);
    } else {
        text_set(&word, "%.*s", (int)length, text);
    }
    return word;
}

static void describe_line(const char *wanted, const char *given, Text *difference) {
    skip_same_words(&wanted, &given);
    if (*given == '\0') {
        text_set(difference, "A line ends too soon: \"%s\" should come next.",
                 first_word(wanted).chars);
    } else if (*wanted == '\0') {
        text_set(difference, "A line goes on with \"%s\" where it should end.",
                 first_word(given).chars);
    } else {
        text_set(difference, "Your program prints \"%s\" where it should print \"%s\".",
                 first_word(given).chars, first_word(wanted).chars);
    }
}

static void describe(const OutputLines *wanted, const OutputLines *given, int index,
                     Text *difference) {
    if (given->count == 0) {
        text_set(difference, "Your program prints nothing.");
    } else if (index == given->count) {
        text_set(difference, "Your program stops after %d line%s, and should print %d.",
                 given->count, plural(given->count), wanted->count);
    } else if (index == wanted->count) {
        text_set(difference, "Your program prints %d line%s, and should stop after %d.",
                 given->count, plural(given->count), wanted->count);
    } else {
        describe_line(wanted->lines[index], given->lines[index], difference);
    }
}

bool outputs_match(const char *wanted, const char *given, Text *difference) {
    OutputLines wanted_lines = output_lines_split(wanted);
    OutputLines given_lines = output_lines_split(given);
    int index = output_first_difference(&wanted_lines, &given_lines);
    if (index >= 0) {
        describe(&wanted_lines, &given_lines, index, difference);
    }
    output_lines_free(&wanted_lines);
    output_lines_free(&given_lines);
    return index < 0;
}

bool output_first_wrong_byte(const char *wanted, const char *given, size_t *offset) {
    OutputLines wanted_lines = output_lines_split(wanted);
    OutputLines given_lines = output_lines_split(given);
    int index = output_first_difference(&wanted_lines, &given_lines);
    bool found = index >= 0 && index < given_lines.count;
    if (found) {
        const char *wrong = given_lines.lines[index];
        if (index < wanted_lines.count) {
            const char *right = wanted_lines.lines[index];
            skip_same_words(&right, &wrong);
            /* If the right word only runs on, as when a space is missing, its own part is fine. */
            size_t length = strcspn(right, BLANKS);
            if (strncmp(right, wrong, length) == 0) {
                wrong += length;
            }
        }
        *offset = (size_t)(wrong - given_lines.text);
    }
    output_lines_free(&wanted_lines);
    output_lines_free(&given_lines);
    return found;
}
