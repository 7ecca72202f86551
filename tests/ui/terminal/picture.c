#include "ui/terminal/picture.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "support/testing.h"
#include "ui/terminal/paint.h"

void use_utf8(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8")) {
        setlocale(LC_CTYPE, "en_US.UTF-8");
    }
}

void type_keys(Screen *screen, const char *keys) {
    for (; *keys; keys++) {
        char name[] = {*keys, '\0'};
        screen_press(screen, *keys == '\n' ? "Enter" : name);
    }
}

const char *picture_of(const Screen *screen, bool ascii, int width, int height) {
    static char text[64000];
    Canvas canvas = {.ascii = ascii};
    canvas_reset(&canvas, width, height);
    paint_screen(&canvas, screen);
    char *out = text;
    for (int i = 0; i < width * height; i++) {
        for (const wchar_t *c = canvas.glyphs[i].text; *c; c++) {
            assert_false(char_is_control((int)*c) || (ascii && *c > '~'));
            out += wcrtomb(out, *c, NULL);
        }
        if (i % width == width - 1) {
            *out++ = '\n';
        }
    }
    *out = '\0';
    free(canvas.glyphs);
    return text;
}

void assert_tells(const char *picture, const char *paragraph) {
    Text word;
    for (const char *at = picture; *paragraph; paragraph += strspn(paragraph, " \n")) {
        text_set(&word, "%.*s", (int)strcspn(paragraph, " \n"), paragraph);
        at = strstr(at, word.chars);
        if (!at) {
            fail_msg("\"%s\" is missing from:\n%s", paragraph, picture);
            return;
        }
        paragraph += word.length;
    }
}
