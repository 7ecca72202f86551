#include "store/sql_place.h"

#include <string.h>

#include "base/unicode.h"

/* A longer line is cut to this many characters, of which so many come before the place. */
enum { SHOWN_WIDTH = 74, SHOWN_BEFORE = 48 };

static const char CUT_SIGN[] = "...";

static const char *next_character(const char *at) {
    int c;
    return at + utf8_decode(at, strnlen(at, 4), &c);
}

static int count_characters(const char *from, const char *to) {
    int count = 0;
    while (from < to) {
        from = next_character(from);
        count++;
    }
    return count;
}

void sql_point_at(const char *name, const char *sql, const char *place, const char *cause,
                  Text *message) {
    const char *start = sql;
    int line = 1;
    for (const char *c = sql; c < place; c++) {
        if (*c == '\n') {
            line++;
            start = c + 1;
        }
    }
    const char *end = place + strcspn(place, "\r\n");
    int before = count_characters(start, place);
    text_set(message, "%s:%d:%d: %.400s\n  ", name, line, before + 1, cause);

    int shown = 0;
    if (count_characters(start, end) > SHOWN_WIDTH && before > SHOWN_BEFORE) {
        text_add(message, "%s", CUT_SIGN);
        shown = (int)strlen(CUT_SIGN);
        while (shown + before > SHOWN_BEFORE) {
            start = next_character(start);
            before--;
        }
    }
    int caret = shown + before;
    for (; start < end && shown < SHOWN_WIDTH; shown++) {
        const char *next = next_character(start);
        if (*start == '\t') {
            text_add(message, " ");
        } else {
            text_add(message, "%.*s", (int)(next - start), start);
        }
        start = next;
    }
    if (start < end) {
        text_add(message, "%s", CUT_SIGN);
    }
    text_add(message, "\n  %*s^", caret, "");
}
