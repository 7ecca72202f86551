#include "game/cursor.h"

#include <string.h>

#include "game/unicode.h"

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
    if (cursor->kept_count < KEPT_CHARS) {
        cursor->kept[cursor->kept_count++] = cursor->c;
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
        cursor->column = cursor->kept_from = 1;
        cursor->kept_count = 0;
    }
}

void cursor_keep(Cursor *cursor) {
    if (cursor->kept_count > KEPT_CHARS - 2 * BEFORE) {
        int count = cursor->kept_from + cursor->kept_count == cursor->column ? BEFORE : 0;
        memmove(cursor->kept, cursor->kept + cursor->kept_count - count, count * sizeof(int));
        cursor->kept_from = cursor->column - count;
        cursor->kept_count = count;
    }
}

/* Adds the line around `column` to the message, with a caret under that column. */
static void quote_line(Cursor *cursor, int column) {
    while (!cursor_at_line_end(cursor) && cursor->column < column + AFTER + 1) {
        cursor_advance(cursor);
    }
    int caret = column - cursor->kept_from;
    if (cursor->kept_count == 0 || caret < 0 || caret > cursor->kept_count) {
        return;
    }
    int from = caret > BEFORE ? caret - BEFORE : 0;
    int to = caret + AFTER < cursor->kept_count ? caret + AFTER : cursor->kept_count;
    const char *lead = cursor->kept_from + from > 1 ? "  ..." : "  ";
    Text *message = &cursor->error->message;
    text_add(message, "\n%s", lead);
    for (int i = from; i < to; i++) {
        int c = cursor->kept[i];
        char bytes[5];
        text_add(message, "%s", c == '\t' ? " " : char_is_control(c) ? "?" : utf8_encode(c, bytes));
    }
    text_add(message, "%s\n%*s^", to < cursor->kept_count ? "..." : "",
             (int)strlen(lead) + caret - from, "");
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
