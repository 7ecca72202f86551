#include "parse/line.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "parse/caption.h"

enum { MAX_PLAIN_DIGITS = 6 };
_Static_assert(MAX_NUMBER == 999999, "any six digits are a number of a game");

static const char ONE_ROW_A_LINE[] = "give the draws one line, and each row of a board a line";

void line_reader_init(LineReader *reader, Source source, ParseError *error) {
    *reader = (LineReader){.error = error};
    input_init(&reader->input, source);
    reader->numbers.items = array_reserve(NULL, &reader->numbers.capacity, MAX_SIDE, sizeof(int));
}

void line_reader_free(LineReader *reader) {
    input_free(&reader->input);
    free(reader->numbers.items);
    *reader = (LineReader){0};
}

static bool starts_with_mark(const char *at) {
    return at[0] == BYTE_ORDER_MARK[0] && at[1] == BYTE_ORDER_MARK[1] &&
           at[2] == BYTE_ORDER_MARK[2];
}

static bool starts_caption(int c, LetterMeaning letter) {
    if (c == '#' || c == '`') {
        return true;
    }
    return letter != LETTER_IS_TYPO && char_is_letter(c);
}

/* Passes over a line that starts with a word of a caption, or over the label that it starts. */
static const char *skip_words(LineReader *reader, const TextWord *first) {
    if (reader->after_brace && first->start[0] == '"') {
        refuse_at(reader->error, &reader->input, first->start,
                  "this looks like JSON, which is not read");
        refusal_hint(reader->error, ONE_ROW_A_LINE);
        return NULL;
    }
    return skip_caption(reader->error, &reader->input, first,
                        reader->letter == LETTER_MAY_LABEL_DRAWS);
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

/* What read_piece() found. */
typedef struct {
    const char *end; /* Where it ends, or NULL after a refusal. */
    int value;       /* Its value, or NO_NUMBER if it is nothing that the game holds. */
} LinePiece;

static LinePiece no_number_until(const char *end) {
    return (LinePiece){end, NO_NUMBER};
}

/* Reads whatever stands at `at`: a word, a bracket, or a rule or caption to its end. */
static LinePiece read_piece(LineReader *reader, const char *at, bool is_first) {
    if (at == input_line(&reader->input) && starts_with_mark(at)) {
        return no_number_until(at + strlen(BYTE_ORDER_MARK)); /* Left where files were joined. */
    }
    if (is_first && (*at == '[' || *at == '{')) {
        reader->after_brace = reader->after_brace || *at == '{';
        return no_number_until(at + 1);
    }
    if (*at == ']' || *at == '}') {
        return no_number_until(skip_closing_brackets(reader, at));
    }
    if (is_first && is_rule(at)) {
        reader->is_grid = is_grid_rule(input_line(&reader->input));
        return no_number_until(line_ending(at));
    }

    TextWord word = scan_word(at);
    if (is_binary(*word.end)) {
        refuse_binary(reader->error, &reader->input, word.end);
        return no_number_until(NULL);
    }
    int c = word_first_char(&word);
    if (is_first && starts_caption(c, reader->letter)) {
        return no_number_until(skip_words(reader, &word));
    }
    int value = word_number(&word);
    bool is_empty_cell = c == 0 && !word.has_odd_quote; /* A spreadsheet's "". */
    if (value == NO_NUMBER && !is_empty_cell) {
        refuse_word(reader->error, &reader->input, &word);
        return no_number_until(NULL);
    }
    return (LinePiece){word.end, value};
}

/* A number of the current line, and where it stands. */
typedef struct {
    const char *start;
    const char *end;
} NumberPlace;

/* Reads any line word by word, and stops after `most` + 1 numbers. `last` receives the place of the
 * last number. Returns where it stopped, or NULL after a refusal. */
static const char *read_any_line(LineReader *reader, size_t most, NumberPlace *last) {
    reader->numbers.count = 0;
    const char *at = skip_separators(input_line(&reader->input));
    while (!is_line_end(*at) && reader->numbers.count <= most) {
        LinePiece piece = read_piece(reader, at, reader->numbers.count == 0);
        if (piece.end == NULL) {
            return NULL;
        }
        if (piece.value != NO_NUMBER) {
            numbers_append(&reader->numbers, &piece.value, 1);
            *last = (NumberPlace){at, piece.end};
        }
        at = skip_separators(piece.end);
    }
    return at;
}

/* Reads a line of numbers and separators alone, as nearly every line is; a spreadsheet may have
 * quoted the numbers. Returns its end, or NULL if it holds anything else or is longer than a row.
 */
static const char *read_plain_line(const char *at, Numbers *numbers) {
    int *items = numbers->items;
    size_t count = 0;
    while (true) {
        bool is_quoted = *at == '"';
        if (is_quoted) {
            at++;
        }
        if (is_digit(*at)) {
            const char *start = at;
            unsigned value = 0;
            do {
                value = value * 10 + (unsigned)(*at - '0');
                at++;
            } while (is_digit(*at));
            if (at - start > MAX_PLAIN_DIGITS || count == MAX_SIDE) {
                return NULL;
            }
            items[count++] = (int)value;
        }
        if (is_quoted) {
            if (*at != '"') {
                return NULL;
            }
            at++;
        }
        if (*at == ' ') { /* By far the commonest separator, and often padded. */
            do {
                at++;
            } while (*at == ' ');
            continue;
        }
        int length = separator_length(at);
        if (length == 0) {
            numbers->count = count;
            return is_line_end(*at) ? at : NULL;
        }
        at += length;
    }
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
    reader->letter = letter;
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
    const char *end = read_plain_line(input_line(input), &reader->numbers);
    if (end == NULL || reader->numbers.count > most) {
        NumberPlace last;
        end = read_any_line(reader, most, &last);
    }
    if (end == NULL) {
        return false;
    }
    input_end_line(input, end);
    return true;
}

/* Finds the number at `index` by reading the line again. */
static NumberPlace find_number(const LineReader *reader, size_t index) {
    LineReader again = *reader;
    again.numbers = (Numbers){0};
    NumberPlace place = {0};
    read_any_line(&again, index, &place);
    free(again.numbers.items);
    return place;
}

const char *line_number_start(const LineReader *reader, size_t index) {
    return find_number(reader, index).start;
}

const char *line_numbers_end(const LineReader *reader) {
    return find_number(reader, reader->numbers.count - 1).end;
}

bool line_ends_in_comma(const LineReader *reader) {
    int commas = 0;
    for (const char *at = line_numbers_end(reader); !is_line_end(*at); at++) {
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
    const char *first = line_number_start(reader, 0);
    return memchr(first, ',', (size_t)(line_numbers_end(reader) - first)) != NULL;
}
