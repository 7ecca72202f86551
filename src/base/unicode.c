#include "base/unicode.h"

#include <locale.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/allocate.h"

#ifdef __APPLE__
#include <xlocale.h>
#define UTF8_LOCALE "UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

enum { LAST_CHAR = 0x10FFFF };

/* Our files are UTF-8 whatever the user's locale, so the C library is asked under this one. */
static locale_t utf8_locale(void) {
    static locale_t locale;
    if (!locale) {
        locale = newlocale(LC_CTYPE_MASK, UTF8_LOCALE, (locale_t)0);
    }
    return locale;
}

size_t utf8_decode(const void *bytes, size_t size, int *c) {
    *c = *(const unsigned char *)bytes;
    if (*c < 0x80) {
        return 1;
    }
    wchar_t wide = 0;
    mbstate_t state = {0};
    locale_t before = uselocale(utf8_locale());
    size_t length = mbrtowc(&wide, bytes, size, &state);
    uselocale(before);
    if (length > size || wide > LAST_CHAR) {
        *c = BROKEN_CHAR;
        return 1;
    }
    *c = (int)wide;
    return length;
}

/* The C library counts the digits of other scripts as letters. Each script has ten in a row. */
static bool is_foreign_digit(int c) {
    static const int zeros[] = {0x660,   0x6F0,   0x7C0,   0x966,   0x9E6,  0xA66,  0xAE6,
                                0xB66,   0xBE6,   0xC66,   0xCE6,   0xD66,  0xDE6,  0xE50,
                                0xED0,   0xF20,   0x1040,  0x17E0,  0x1810, 0xFF10, 0x1D7CE,
                                0x1D7D8, 0x1D7E2, 0x1D7EC, 0x1D7F6, 0x1FBF0};
    for (size_t i = 0; i < sizeof zeros / sizeof *zeros; i++) {
        if (c >= zeros[i] && c <= zeros[i] + 9) {
            return true;
        }
    }
    return false;
}

bool char_is_letter(int c) {
    if (c < 0x80) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }
    locale_t before = uselocale(utf8_locale());
    bool is_alphabetic = iswalpha((wint_t)c);
    uselocale(before);
    return is_alphabetic && !is_foreign_digit(c);
}

bool char_is_control(int c) {
    bool is_code = c < ' ' || (c >= 0x7F && c <= 0x9F);
    bool reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return is_code || reorders;
}

void string_make_harmless(char *string, const char *keep) {
    const char *end = string + strlen(string);
    while (string < end) {
        int c;
        size_t length = utf8_decode(string, (size_t)(end - string), &c);
        if (c == BROKEN_CHAR || (char_is_control(c) && !strchr(keep, *string))) {
            memset(string, '?', length);
        }
        string += length;
    }
}

char *string_valid_copy(const char *string) {
    const char *end = string + strlen(string);
    char *copy = allocate(strlen(string) + 1, strlen(BROKEN_CHAR_TEXT));
    char *out = copy;
    while (string < end) {
        int c;
        size_t length = utf8_decode(string, (size_t)(end - string), &c);
        if (c == BROKEN_CHAR) {
            out = stpcpy(out, BROKEN_CHAR_TEXT);
        } else {
            out = stpncpy(out, string, length);
        }
        string += length;
    }
    return copy;
}
