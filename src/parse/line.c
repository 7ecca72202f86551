#include "parse/line.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "parse/caption.h"

static const char ONE_ROW_A_LINE[] = "give the draws one line, and each row of a board a line";

void line_reader_init(LineReader *reader, Source source, ParseError *error) {
    *reader = (LineReader){.error = error};
    input_init(&reader->input, source);
}

void line_reader_free(LineReader *reader) {
    input_free(&reader->input);
    free(reader->numbers.items);
    *reader = (LineReader){0};
}

static inline void add_number(LineReader *reader, int value, const char *start, const char *end) {
    Numbers *numbers = &reader->numbers;
    if (numbers->count == numbers->capacity) {
        numbers->items =
            array_reserve(numbers->items, &numbers->capacity, numbers->count + 1, sizeof(int));
    }
    if (numbers->count <= MAX_SIDE) {
        reader->starts[numbers->count] = start;
    }
    numbers->items[numbers->count++] = value;
    reader->last_start = start;
    reader->last_end = end;
}

static bool starts_with_mark(const char *at) {
    return at[0] == BYTE_ORDER_MARK[0] && at[1] == BYTE_ORDER_MARK[1] &&
           at[2] == BYTE_ORDER_MARK[2];
}

/* Passes over a line that starts with a word of a caption, or over the label that it starts. */
static const char *skip_words(LineReader *reader, const TextWord *first, LetterMeaning letter) {
    if (reader->after_brace && first->start[0] == '"') {
        refuse_at(reader->error, &reader->input, first->start,
                  "this looks like JSON, which is not read");
        refusal_hint(reader->error, ONE_ROW_A_LINE);
        return NULL;
    }
    return skip_caption(reader->error, &reader->input, first, letter == LETTER_MAY_LABEL_DRAWS);
}

/* Passes over the closing bracket at `at`. No number may follow it on the line. */
static const char *skip_closing_brackets(LineReader *reader, const char *at) {
    while (*at == ']' || *at == '}') {
        at = skip_separators(at + 1);
    }
    if (!is_line_end(*at)) {
        refuse_at(reader->error, &reader->input, at, "this line goes on after its closing bracket");
        refusal_hint(reader->error, ONE_ROW_A_LINE);
        return NULL;
    }
    return at;
}

/* Reads whatever stands at `at` that is not plain digits. If that is a number, it sets `*value`.
 * Returns where it ends, or NULL after a refusal. */
static const char *read_odd_word(LineReader *reader, const char *at, LetterMeaning letter,
                                 int *value) {
    *value = NO_NUMBER;
    bool is_first = reader->numbers.count == 0;
    if (at == input_line(&reader->input) && starts_with_mark(at)) {
        return at + strlen(BYTE_ORDER_MARK); /* Left where two files were joined. */
    }
    if (is_first && (*at == '[' || *at == '{')) {
        reader->after_brace = reader->after_brace || *at == '{';
        return at + 1;
    }
    if (*at == ']' || *at == '}') {
        return skip_closing_brackets(reader, at);
    }
    if (is_first && is_rule(at)) {
        reader->is_grid = is_grid_rule(input_line(&reader->input));
        return line_ending(at);
    }

    TextWord word = scan_word(at);
    if (is_binary(*word.end)) {
        refuse_binary(reader->error, &reader->input, word.end);
        return NULL;
    }
    int c = word_first_char(&word);
    if (is_first && (c == '#' || c == '`' || (letter != LETTER_IS_TYPO && char_is_letter(c)))) {
        return skip_words(reader, &word, letter);
    }
    bool is_empty_cell = c == 0 && !word.has_odd_quote; /* A spreadsheet's "". */
    *value = word_number(&word);
    if (*value == NO_NUMBER && !is_empty_cell) {
        refuse_word(reader->error, &reader->input, &word);
        return NULL;
    }
    return word.end;
}

/* Reads the words from `at` on. Returns where it stopped, or NULL after a refusal. */
static const char *read_words(LineReader *reader, const char *at, size_t most,
                              LetterMeaning letter) {
    at = skip_separators(at);
    while (!is_line_end(*at) && reader->numbers.count <= most) {
        const char *end;
        int value = read_digits(at, &end);
        bool is_plain = value != NO_NUMBER && (separator_length(end) > 0 || is_line_end(*end));
        if (!is_plain) {
            end = read_odd_word(reader, at, letter, &value);
            if (end == NULL) {
                return NULL;
            }
        }
        if (value != NO_NUMBER) {
            add_number(reader, value, at, end);
        }
        at = skip_separators(end);
    }
    return at;
}

/* Whether the source failed in this line or before the next. What was read of it means nothing. */
static bool is_cut_off(const LineReader *reader) {
    const Input *input = &reader->input;
    if (input->failure == NULL) {
        return false;
    }
    return reader->is_end || line_ending(input_line(input)) == input->buffer + input->end;
}

bool line_read(LineReader *reader, size_t most, LetterMeaning letter) {
    Input *input = &reader->input;
    reader->numbers.count = 0;
    reader->is_grid = false;
    reader->is_end = !input_next_line(input);
    if (is_cut_off(reader)) {
        const char *end = line_ending(input_line(input));
        refuse_at(reader->error, input, end, "cannot read on: %s", input->failure);
        return false;
    }
    if (reader->is_end) {
        return true;
    }
    const char *end = read_words(reader, input_line(input), most, letter);
    if (end == NULL) {
        return false;
    }
    input_end_line(input, end);
    return true;
}

bool line_ends_in_comma(const LineReader *reader) {
    int commas = 0;
    for (const char *at = reader->last_end; !is_line_end(*at); at++) {
        if (*at == ']' || *at == '}') {
            return false;
        }
        if (*at == ',') {
            commas++;
        }
    }
    return commas == 1;
}

bool line_has_comma(const LineReader *reader) {
    return memchr(reader->starts[0], ',', (size_t)(reader->last_end - reader->starts[0])) != NULL;
}
