#include "ui/web/engine/reply.h"

#include <string.h>

void reply_string(const char *key, const char *string) {
    if (string != NULL) {
        reply_chars(key, string, strlen(string));
    }
}

void reply_format(const char *key, const char *format, ...) {
    Text text;
    text_clear(&text);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    reply_string(key, text.chars);
}

void reply_numbers(const char *key, const int *numbers, int count) {
    reply_open_array(key);
    for (int k = 0; k < count; k++) {
        reply_number(NULL, numbers[k]);
    }
    reply_close();
}

void reply_refusal(const Text *message) {
    reply_string("refusal", message->chars);
}
