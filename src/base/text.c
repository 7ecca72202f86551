#include "base/text.h"

#include <stdio.h>
#include <string.h>

#include "base/allocate.h"
#include "base/minmax.h"

void text_clear(Text *text) {
    text->length = 0;
    text->chars[0] = '\0';
}

void text_add_list(Text *text, const char *format, va_list arguments) {
    size_t room = sizeof text->chars - text->length;
    int wanted = vsnprintf(text->chars + text->length, room, format, arguments);
    if (wanted > 0) {
        text->length += min_size((size_t)wanted, room - 1);
    }
}

void text_add(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_add_list(text, format, arguments);
    va_end(arguments);
}

void text_set(Text *text, const char *format, ...) {
    text_clear(text);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(text, format, arguments);
    va_end(arguments);
}

const char *plural(long long count) {
    return count == 1 ? "" : "s";
}

char *string_copy(const char *string) {
    size_t size = strlen(string) + 1;
    return memcpy(allocate(size, 1), string, size);
}

void bytes_to_string(char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '\0') {
            bytes[i] = ' ';
        }
    }
    bytes[length] = '\0';
}
