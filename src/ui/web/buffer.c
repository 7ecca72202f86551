#include "ui/web/buffer.h"

#include <stdint.h>
#include <string.h>

#include "base/array.h"
#include "base/unicode.h"

void buffer_add(Buffer *buffer, const void *bytes, size_t size) {
    char *grown = array_reserve(buffer->bytes, &buffer->capacity, buffer->size + size + 1, 1);
    if (!grown) {
        buffer->failed = true;
        return;
    }
    memcpy(grown + buffer->size, bytes, size);
    buffer->bytes = grown;
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void buffer_print(Buffer *buffer, const char *format, ...) {
    Text text;
    text_clear(&text);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    buffer_add(buffer, text.chars, text.length);
}

void buffer_add_json(Buffer *buffer, const char *before, const char *string) {
    if (!string) {
        buffer_print(buffer, "%snull", before);
        return;
    }
    buffer_print(buffer, "%s\"", before);
    for (const char *end = string + strlen(string); string < end;) {
        int c;
        char spelled[8];
        string += utf8_decode(string, (size_t)(end - string), &c);
        json_encode(c, spelled);
        buffer_add(buffer, spelled, strlen(spelled));
    }
    buffer_add(buffer, "\"", 1);
}

void buffer_add_base64(Buffer *buffer, const char *before, const void *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const unsigned char *in = bytes;
    buffer_print(buffer, "%s\"", before);
    for (size_t at = 0; at < size; at += 3) {
        size_t count = size - at < 3 ? size - at : 3;
        uint32_t group = 0;
        for (size_t k = 0; k < count; k++) {
            group |= (uint32_t)in[at + k] << (16 - 8 * k);
        }
        char out[] = "====";
        for (size_t k = 0; k <= count; k++) {
            out[k] = digits[group >> (18 - 6 * k) & 63];
        }
        buffer_add(buffer, out, 4);
    }
    buffer_add(buffer, "\"", 1);
}
