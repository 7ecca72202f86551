#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

#include "base/allocate.h"

size_t utf8_decode(const void *bytes, size_t size, int *c) {
    static const int smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *byte = bytes;
    if (byte[0] < 0x80) {
        *c = byte[0];
        return 1;
    }
    *c = BROKEN_CHAR;
    size_t length = byte[0] >= 0xF0 ? 4 : byte[0] >= 0xE0 ? 3 : 2;
    if (byte[0] < 0xC0 || byte[0] > 0xF4 || length > size) {
        return 1;
    }
    int value = byte[0] & (0x7F >> length);
    for (size_t i = 1; i < length; i++) {
        if ((byte[i] & 0xC0) != 0x80) {
            return 1;
        }
        value = value << 6 | (byte[i] & 0x3F);
    }
    if (value < smallest[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) {
        return 1;
    }
    *c = value;
    return length;
}

const char *char_spell(int c, char out[5]) {
    static const int lead[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
    int length = c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
    out[length] = '\0';
    for (int i = length - 1; i > 0; i--, c >>= 6) {
        out[i] = (char)(0x80 | (c & 0x3F));
    }
    out[0] = (char)(lead[length] | c);
    return out;
}

const char *json_encode(int c, char out[8]) {
    if (c == '"' || c == '\\' || c == '\n') {
        snprintf(out, 8, "\\%c", c == '\n' ? 'n' : c);
    } else if (c == '<' || char_is_control(c)) {
        snprintf(out, 8, "\\u%04x", (unsigned)c & 0xFFFF);
    } else {
        char_spell(c, out);
    }
    return out;
}

bool char_is_letter(int c) {
    /* Punctuation, symbols and other scripts' digits. A board written in such digits must be
     * refused, and not passed over as a caption. */
    static const int others[][2] = {
        {0x7B, 0xBF},     {0xD7, 0xD7},       {0xF7, 0xF7},       {0x2B9, 0x36F},
        {0x600, 0x61F},   {0x660, 0x66D},     {0x6F0, 0x6F9},     {0x7C0, 0x7C9},
        {0xE50, 0xE59},   {0xED0, 0xED9},     {0xF20, 0xF33},     {0x1040, 0x104F},
        {0x1680, 0x1680}, {0x17E0, 0x17E9},   {0x1800, 0x1819},   {0x2000, 0x2BFF},
        {0x2E00, 0x2E7F}, {0x3000, 0x3040},   {0x3200, 0x33FF},   {0xD800, 0xF8FF},
        {0xFE00, 0xFE6F}, {0xFEFF, 0xFF20},   {0xFF3B, 0xFF40},   {0xFF5B, 0xFF65},
        {0xFFE0, 0xFFFF}, {0x1D7CE, 0x1D7FF}, {0x1F000, 0x1FBFF}, {0xE0000, 0x10FFFF},
    };
    if (c <= 'z') {
        return c >= 'a' || (c >= 'A' && c <= 'Z');
    }
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        if (c >= others[i][0] && c <= others[i][1]) {
            return false;
        }
    }
    /* Each script of India has a block of 128, with its digits at the same place. */
    return !(c >= 0x900 && c < 0xE00 && c % 128 >= 0x66 && c % 128 <= 0x6F);
}

bool char_is_control(int c) {
    return c < ' ' || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

void string_make_harmless(char *string, const char *keep) {
    for (const char *end = string + strlen(string); string < end;) {
        int c;
        size_t length = utf8_decode(string, (size_t)(end - string), &c);
        if (c == BROKEN_CHAR || (char_is_control(c) && !strchr(keep, *string))) {
            memset(string, '?', length);
        }
        string += length;
    }
}

char *string_valid_copy(const char *string) {
    char *copy = allocate(strlen(string) + 1, 4);
    char *out = copy;
    for (const char *end = string + strlen(string); string < end;) {
        int c;
        string += utf8_decode(string, (size_t)(end - string), &c);
        out += strlen(char_spell(c, out));
    }
    return copy;
}
