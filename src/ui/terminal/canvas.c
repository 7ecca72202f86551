#include "ui/terminal/canvas.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/unicode.h"

void canvas_reset(Canvas *canvas, int width, int height) {
    size_t count = (size_t)width * (size_t)height;
    canvas->glyphs = array_reserve(canvas->glyphs, &canvas->capacity, count + 1, sizeof(Glyph));
    for (size_t i = 0; i < count; i++) {
        canvas->glyphs[i] = (Glyph){L" ", INK_PLAIN};
    }
    canvas->width = width;
    canvas->height = height;
}

Area cut_top(Area *area, int rows) {
    Area cut = *area;
    cut.height = clamp_int(rows, 0, area->height);
    area->y += cut.height;
    area->height -= cut.height;
    return cut;
}

Area cut_bottom(Area *area, int rows) {
    Area cut = *area;
    *area = cut_top(&cut, area->height - rows);
    return cut;
}

Area cut_left(Area *area, int columns) {
    Area cut = *area;
    cut.width = clamp_int(columns, 0, area->width);
    area->x += cut.width;
    area->width -= cut.width;
    return cut;
}

Area cut_right(Area *area, int columns) {
    Area cut = *area;
    *area = cut_left(&cut, area->width - columns);
    return cut;
}

Area no_rows(Area area) {
    area.height = 0;
    return area;
}

static wchar_t as_ascii(wchar_t c) {
    static const wchar_t fancy[] = L"─│┌┐└┘━┃┏┓┗┛╌╎►◄▲←→…·×●≠»▸▾↑↓";
    static const wchar_t plain[] = L"-|++++=#####.:><^<>~-xo*>+-^v";
    const wchar_t *found = wcschr(fancy, c);
    if (!found) {
        return L'?';
    }
    return plain[found - fancy];
}

/* Reads the next character of a string, as the canvas will show it. */
static wchar_t next_char(const Canvas *canvas, const char **string) {
    int c;
    *string += utf8_decode(*string, strnlen(*string, 4), &c);
    if (c > '~' && canvas->ascii) {
        return as_ascii(c);
    }
    if (c != '\t' && (char_is_control(c) || wcwidth(c) < 0)) {
        return L'?';
    }
    return c;
}

static int char_width(wchar_t c, int column) {
    if (c == L'\t') {
        return TAB_WIDTH - column % TAB_WIDTH;
    }
    return wcwidth(c);
}

int number_width(long long number) {
    return snprintf(NULL, 0, "%lld", number);
}

int string_width(Area area, const char *string) {
    int width = 0;
    while (*string) {
        width += char_width(next_char(area.canvas, &string), width);
    }
    return width;
}

const char *path_to_fit(Area area, const char *path, int columns) {
    const char *slash = strrchr(path, '/');
    if (slash && string_width(area, path) > columns) {
        return slash + 1;
    }
    return path;
}

static Glyph *glyph_at(Area area, int x, int y) {
    if (x < 0 || x >= area.width || y < 0 || y >= area.height) {
        return NULL;
    }
    return &area.canvas->glyphs[(area.y + y) * area.canvas->width + area.x + x];
}

/* A character of no width is an accent, and joins the one before it while that has room. */
static void put_char(Area area, int x, int y, Ink ink, wchar_t c, int width) {
    Glyph *before = glyph_at(area, x - 1, y);
    if (width == 0 && before && before->text[0] && !before->text[2]) {
        before->text[wcslen(before->text)] = c;
    }
    for (int i = 0; i < width; i++) {
        Glyph *glyph = glyph_at(area, x + i, y);
        if (!glyph) {
            continue;
        }
        *glyph = (Glyph){.ink = ink};
        if (c == L'\t') {
            glyph->text[0] = L' ';
        } else if (i == 0) {
            glyph->text[0] = c;
        }
    }
}

int put(Area area, int x, int y, Ink ink, const char *format, ...) {
    Text text;
    text_clear(&text);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);

    int end = x + string_width(area, text.chars);
    int limit = end;
    if (end > area.width) {
        limit = area.width - 1; /* The last column is for the ellipsis. */
    }
    int at = x;
    for (const char *string = text.chars; *string;) {
        wchar_t c = next_char(area.canvas, &string);
        int width = char_width(c, at - x);
        if (at + width > limit) {
            put_run(area, at, y, ink, "…", 1);
            break;
        }
        put_char(area, at, y, ink, c, width);
        at += width;
    }
    return end;
}

void put_run(Area area, int x, int y, Ink ink, const char *character, int count) {
    wchar_t c = next_char(area.canvas, &character);
    for (int i = 0; i < count; i++) {
        put_char(area, x + i, y, ink, c, 1);
    }
}

/* How many bytes of a paragraph go on its next row: whole words, unless one is too long. */
static int row_length(Area area, const char *paragraph) {
    const char *end = paragraph;
    const char *last_space = NULL;
    for (int width = 0; *end && *end != '\n';) {
        const char *next = end;
        if (*end == ' ') {
            last_space = end;
        }
        width += char_width(next_char(area.canvas, &next), width);
        if (width > area.width && end > paragraph) {
            if (last_space) {
                end = last_space;
            }
            break;
        }
        end = next;
    }
    return (int)(end - paragraph);
}

int put_wrapped(Area area, Ink ink, const char *paragraph) {
    int rows = 0;
    for (; *paragraph; rows++) {
        int length = row_length(area, paragraph);
        const char *rest = paragraph + length + strspn(paragraph + length, " \n");
        int end = put(area, 0, rows, ink, "%.*s", length, paragraph);
        if (*rest && rows == area.height - 1) {
            put(area, min_int(end, area.width - 1), rows, ink, "…");
        }
        paragraph = rest;
    }
    return rows;
}

void put_chosen_bar(Area row) {
    put_run(row, 0, 0, INK_CHOSEN, " ", row.width);
    put(row, 0, 0, INK_CHOSEN, "»");
}

void put_heading_in(Area *area, Ink ink, const char *name) {
    const char *rule = "─";
    if (ink == INK_ACCENT) {
        rule = "━";
    }
    Area row = cut_top(area, 1);
    put_run(row, 0, 0, ink, rule, row.width);
    put(row, 2, 0, ink, " %s ", name);
}

void put_heading(Area *area, const char *name) {
    put_heading_in(area, INK_FAINT, name);
}
