#include "parse/cursor.h"

#include <string.h>

#include "base/unicode.h"

/* A message quotes at most this many characters before and after the caret. */
enum { BEFORE = 44, AFTER = 24 };

bool cursor_init(Cursor *cursor, Source source, ParseError *error) {
    *cursor = (Cursor){.error = error, .c = '\n'};
    error->line = error->column = 0;
    return input_init(&cursor->input, source) || FAIL(&error->message, "out of memory");
}

void cursor_free(Cursor *cursor) {
    input_free(&cursor->input);
}

void cursor_advance(Cursor *cursor) {
    if (cursor->kept.count < KEPT_CHARS) {
        cursor->kept.chars[cursor->kept.count++] = cursor->c;
    }
    cursor->c = input_next(&cursor->input);
    cursor->column++;
}

void cursor_next_line(Cursor *cursor) {
    if (cursor->c == INPUT_END) {
        return;
    }
    cursor->c = input_next(&cursor->input);
    /* After a final newline the cursor stays on the last line, which an error can still quote. */
    if (cursor->c != INPUT_END || cursor->line == 0) {
        cursor->line++;
        cursor->column = cursor->kept.from = 1;
        cursor->kept.count = 0;
    }
}

void cursor_keep(Cursor *cursor) {
    Stretch *kept = &cursor->kept;
    if (kept->count > KEPT_CHARS - 2 * BEFORE) {
        if (kept->from == 1) {
            cursor->start = *kept;
        }
        int count = kept->from + kept->count == cursor->column ? BEFORE : 0;
        memmove(kept->chars, kept->chars + kept->count - count, count * sizeof(int));
        kept->from = cursor->column - count;
        kept->count = count;
    }
}

/* Adds the line around `column` to the message, with a caret under that column. */
static void quote_line(Cursor *cursor, int column) {
    while (!cursor_at_line_end(cursor) && cursor->column < column + AFTER + 1) {
        cursor_advance(cursor);
    }
    const Stretch *kept = column < cursor->kept.from ? &cursor->start : &cursor->kept;
    int caret = column - kept->from;
    if (kept->count == 0 || caret > kept->count) {
        return;
    }
    int from = caret > BEFORE ? caret - BEFORE : 0;
    int to = caret + AFTER < kept->count ? caret + AFTER : kept->count;
    const char *lead = kept->from + from > 1 ? "  ..." : "  ";
    Text *message = &cursor->error->message;
    text_add(message, "\n%s", lead);
    for (int i = from; i < to; i++) {
        int c = kept->chars[i];
        char bytes[5];
        text_add(message, "%s", c == '\t' ? " " : char_is_control(c) ? "?" : char_spell(c, bytes));
    }
    text_add(message, "%s\n%*s^", to < kept->count ? "..." : "", (int)strlen(lead) + caret - from,
             "");
}

bool cursor_refuse(Cursor *cursor, int column, const char *format, ...) {
    ParseError *error = cursor->error;
    error->line = cursor->line;
    error->column = column;
    text_set(&error->message, "%.1000s:%d:%d: ", cursor->input.source.name, error->line, column);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&error->message, format, arguments);
    va_end(arguments);
    quote_line(cursor, column);
    return false;
}

bool cursor_hint(Cursor *cursor, const char *hint) {
    text_add(&cursor->error->message, "\nhint: %s", hint);
    return false;
}
