/* Rows as CSV and as JSON. table.c has the table. */
#include "ui/text/rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "ui/print/output.h"

int value_spell(const Value *value, size_t *at, const char *keep, char out[SPELLING_BYTES]) {
    unsigned char byte = (unsigned char)value->text[*at];
    if (value->type == VALUE_BLOB) {
        snprintf(out, SPELLING_BYTES, "%02x", byte);
        ++*at;
        return 0;
    }
    int c;
    size_t length = utf8_decode(value->text + *at, value->size - *at, &c);
    *at += length;
    bool is_broken = c == BROKEN_CHAR && length == 1;
    if (!is_broken && (!char_is_control(c) || (c != 0 && strchr(keep, byte)))) {
        char_spell(c, out);
        return c;
    }
    if (c == '\n' || c == '\t') {
        snprintf(out, SPELLING_BYTES, "\\%c", c == '\n' ? 'n' : 't');
    } else if (length == 1) {
        snprintf(out, SPELLING_BYTES, "\\x%02x", byte);
    } else {
        snprintf(out, SPELLING_BYTES, "\\u%04x", (unsigned)c & 0xFFFF);
    }
    return 0;
}

Status query_status(bool ok, const Text *error) {
    return ok ? STATUS_OK : error->length ? complain("%s", error->chars) : STATUS_ERROR;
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
static void print_csv_field(const Value *value) {
    bool is_text = value->type == VALUE_TEXT;
    bool quoted = is_text && (value->size == 0 || holds_any(value, ",;\"\t\r\n"));
    fputs(quoted ? "\"" : "", stdout);
    fputs(is_text && looks_like_formula(value) ? "'" : "", stdout);
    for (size_t at = 0; at < value->size;) {
        char spelling[SPELLING_BYTES];
        bool is_quote = value_spell(value, &at, "\t\r\n", spelling) == '"';
        fputs(is_quote ? "\"\"" : spelling, stdout);
    }
    fputs(quoted ? "\"" : "", stdout);
}

static bool print_csv_row(void *context, const Value *values, int count) {
    (void)context;
    for (int column = 0; column < count; column++) {
        print_csv_field(&values[column]);
        putchar(column + 1 < count ? ',' : '\n');
    }
    return !ferror(stdout);
}

Status print_csv(Store *store, const Query *query) {
    Text error;
    RowSink sink = {print_csv_row, print_csv_row, NULL};
    return query_status(query_run(store, query, &sink, &error), &error);
}

/* An array of objects being printed. */
typedef struct {
    char **keys; /* The columns' names, and then NULL. */
    bool has_rows;
} JsonArray;

static void print_json_value(const Value *value) {
    if (value->type == VALUE_NULL) {
        fputs("null", stdout);
    } else if (value->type == VALUE_NUMBER) {
        /* JSON has no word for infinity, but reads this number as it. */
        const char *infinity = value->text[0] == '-' ? "-9e999" : "9e999";
        fputs(strstr(value->text, "Inf") ? infinity : value->text, stdout);
    } else {
        putchar('"');
        for (size_t at = 0; at < value->size;) {
            char spelling[SPELLING_BYTES];
            int c;
            if (value->type == VALUE_BLOB) {
                value_spell(value, &at, "", spelling);
            } else {
                at += utf8_decode(value->text + at, value->size - at, &c);
                json_encode(c, spelling);
            }
            fputs(spelling, stdout);
        }
        putchar('"');
    }
}

static bool keep_keys(void *context, const Value *names, int count) {
    JsonArray *array = context;
    array->keys = calloc((size_t)count + 1, sizeof *array->keys);
    for (int column = 0; column < count; column++) {
        if (!array->keys || !(array->keys[column] = string_copy(names[column].text))) {
            complain("out of memory");
            return false;
        }
    }
    return true;
}

static bool print_json_row(void *context, const Value *values, int count) {
    JsonArray *array = context;
    fputs(array->has_rows ? ",\n  {" : "[\n  {", stdout);
    array->has_rows = true;
    for (int column = 0; column < count; column++) {
        print_json_string(array->keys[column]);
        fputs(": ", stdout);
        print_json_value(&values[column]);
        fputs(column + 1 < count ? ", " : "}", stdout);
    }
    return !ferror(stdout);
}

Status print_json_rows(Store *store, const Query *query) {
    Text error;
    JsonArray array = {0};
    RowSink sink = {keep_keys, print_json_row, &array};
    bool ok = query_run(store, query, &sink, &error);
    if (ok) {
        puts(array.has_rows ? "\n]" : "[]");
    } else if (array.has_rows) {
        putchar('\n'); /* The array stays open, so that no reader takes it for the whole. */
    }
    for (char **key = array.keys; key && *key; key++) {
        free(*key);
    }
    free(array.keys);
    return query_status(ok, &error);
}
