#include "store/spelling.h"

#include <string.h>

#include "base/unicode.h"

/* Writes the character at the start of `size` bytes, and returns how many it took. */
static size_t write_character(FILE *out, const char *bytes, size_t size, bool is_csv) {
    int c;
    size_t length = utf8_decode(bytes, size, &c);
    bool is_broken = c == BROKEN_CHAR && length == 1;
    bool is_kept = is_csv && (c == '\t' || c == '\r' || c == '\n');
    if (is_csv && c == '"') {
        fputs("\"\"", out);
    } else if (is_kept || (!is_broken && !char_is_control(c))) {
        fwrite(bytes, 1, length, out);
    } else if (c == '\n') {
        fputs("\\n", out);
    } else if (c == '\t') {
        fputs("\\t", out);
    } else if (length == 1) {
        fprintf(out, "\\x%02x", (unsigned char)*bytes);
    } else {
        fprintf(out, "\\u%04x", (unsigned)c);
    }
    return length;
}

static void write_spelled(FILE *out, const Value *value, bool is_csv) {
    if (value->type == VALUE_NUMBER) {
        fputs(value->text, out);
        return;
    }
    size_t at = 0;
    while (at < value->size) {
        if (value->type == VALUE_BLOB) {
            fprintf(out, "%02x", (unsigned char)value->text[at]);
            at++;
        } else {
            at += write_character(out, value->text + at, value->size - at, is_csv);
        }
    }
}

void value_write(FILE *out, const Value *value) {
    write_spelled(out, value, false);
}

static bool holds_any(const Value *value, const char *bytes) {
    while (*bytes && !memchr(value->text, *bytes, value->size)) {
        bytes++;
    }
    return *bytes != '\0';
}

/* A spreadsheet runs text that starts like a formula, unless an apostrophe comes first. */
static bool looks_like_formula(const Value *value) {
    char first = value->text[strspn(value->text, " \n")];
    return first != '\0' && strchr("=+-@\t\r", first);
}

/* As RFC 4180 has it. NULL is nothing at all, and empty text is "". */
static void write_csv_field(FILE *out, const Value *value) {
    bool is_text = value->type == VALUE_TEXT;
    bool is_quoted = is_text && (value->size == 0 || holds_any(value, ",;\"\t\r\n"));
    if (is_quoted) {
        fputc('"', out);
    }
    if (is_text && looks_like_formula(value)) {
        fputc('\'', out);
    }
    write_spelled(out, value, true);
    if (is_quoted) {
        fputc('"', out);
    }
}

void csv_write_text(FILE *out, const char *text) {
    write_csv_field(out, &(Value){VALUE_TEXT, text, strlen(text)});
}

bool csv_write_row(void *context, const Value *values, int count) {
    FILE *out = context;
    for (int column = 0; column < count; column++) {
        if (column > 0) {
            fputc(',', out);
        }
        write_csv_field(out, &values[column]);
    }
    fputc('\n', out);
    return !ferror(out);
}
