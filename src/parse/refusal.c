#include "parse/refusal.h"

#include <string.h>

#include "base/minmax.h"
#include "base/unicode.h"

/* A message quotes at most this many characters before and after the caret. */
enum { BEFORE = 44, AFTER = 24 };

const char *line_ending(const char *place) {
    while (!is_line_end(*place)) {
        place++;
    }
    return place;
}

static const char *next_char(const char *at, const char *end) {
    int c;
    return at + utf8_decode(at, (size_t)(end - at), &c);
}

static int count_chars(const char *start, const char *end) {
    int count = 0;
    for (const char *at = start; at < end; at = next_char(at, end)) {
        count++;
    }
    return count;
}

const char *text_add_quoted(Text *message, const char *start, const char *end, int most) {
    const char *at = start;
    for (int count = 0; count < most && at < end; count++) {
        int c;
        size_t length = utf8_decode(at, (size_t)(end - at), &c);
        if (c == '\t') {
            text_add(message, " ");
        } else if (char_is_control(c)) {
            text_add(message, "?");
        } else if (c == BROKEN_CHAR) {
            text_add(message, BROKEN_CHAR_TEXT);
        } else {
            text_add(message, "%.*s", (int)length, at);
        }
        at += length;
    }
    return at;
}

/* Adds the part of a line around the character at `caret`, counted from 0, and a caret below it. */
static void quote_line(Text *message, const char *line, int caret) {
    const char *end = line_ending(line);
    if (end == line) {
        return;
    }
    int left_out = max_int(caret - BEFORE, 0);
    for (int i = 0; i < left_out; i++) {
        line = next_char(line, end);
    }
    const char *lead = left_out > 0 ? "  ..." : "  ";
    text_add(message, "\n%s", lead);
    if (text_add_quoted(message, line, end, caret - left_out + AFTER) < end) {
        text_add(message, "...");
    }
    text_add(message, "\n%*s^", (int)strlen(lead) + caret - left_out, "");
}

void refuse_at(ParseError *error, const Input *input, const char *place, const char *format, ...) {
    error->line = input->line_number;
    error->column = count_chars(input_line(input), place) + 1;
    text_set(&error->message, "%.1000s:%d:%d: ", input->source.name, error->line, error->column);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&error->message, format, arguments);
    va_end(arguments);
    quote_line(&error->message, input_line(input), error->column - 1);
}

void refusal_hint(ParseError *error, const char *format, ...) {
    text_add(&error->message, "\nhint: ");
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&error->message, format, arguments);
    va_end(arguments);
}
