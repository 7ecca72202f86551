#include "replay/printed.h"

#include "base/minmax.h"

int printed_lines_before(const MemoryView *view, int end, int count) {
    int start = end;
    for (int line = 0; line < count && start > 0; line++) {
        start--; /* To the last byte of that line, which may be its newline. */
        while (start > 0 && view->memory->printed[start - 1] != '\n') {
            start--;
        }
    }
    return start;
}

int printed_line_end(const MemoryView *view, int position) {
    while (position < view->printed_length && view->memory->printed[position] != '\n') {
        position++;
    }
    return position;
}

void printed_text(const MemoryView *view, int start, int end, Text *text) {
    text_clear(text);
    int length = min_int(end - start, (int)sizeof text->chars);
    for (int i = 0; i < length; i++) {
        char c = view->memory->printed[start + i];
        if (c == '\0') {
            c = '?';
        }
        text_add(text, "%c", c);
    }
}
