#include "ui/text/rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/unicode.h"
#include "store/spelling.h"

void print_query_note(const char *note) {
    remark("%s", note);
}

Status query_status(bool ok, const Text *error) {
    if (ok) {
        return STATUS_OK;
    }
    if (error->length > 0) {
        complain("%s", error->chars);
    }
    return STATUS_ERROR;
}

Status print_csv(Store *store, const Query *query) {
    Text error;
    RowSink sink = {csv_write_row, csv_write_row, print_query_note, stdout};
    return query_status(query_run(store, query, &sink, &error), &error);
}

/* Text or a blob as a JSON string. Text may hold zero bytes, and bytes that are not UTF-8. */
static json_t *json_of_bytes(const Value *value) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = allocated(open_memstream(&bytes, &size));
    if (value->type == VALUE_BLOB) {
        value_write(out, value);
    }
    for (size_t at = 0; value->type != VALUE_BLOB && at < value->size;) {
        int c;
        size_t length = utf8_decode(value->text + at, value->size - at, &c);
        if (c == BROKEN_CHAR) {
            fputs(BROKEN_CHAR_TEXT, out);
        } else {
            fwrite(value->text + at, 1, length, out);
        }
        at += length;
    }
    fclose(out);
    json_t *string = allocated(json_stringn(allocated(bytes), size));
    free(bytes);
    return string;
}

/* A result on its way into JSON. */
typedef struct {
    json_t *keys; /* The names of its columns. */
    json_t *rows; /* Those so far, for rows_as_json(). */
    bool has_rows;
} JsonRows;

static bool keep_keys(void *context, const Value *names, int count) {
    JsonRows *result = context;
    for (int column = 0; column < count; column++) {
        json_array_append_new(result->keys, json_of_bytes(&names[column]));
    }
    return true;
}

static void print_string(const json_t *string) {
    json_dumpf(string, stdout, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
}

static void print_cell(const Value *value) {
    if (value->type == VALUE_NULL) {
        fputs("null", stdout);
    } else if (value->type != VALUE_NUMBER) {
        json_t *string = json_of_bytes(value);
        print_string(string);
        json_decref(string);
    } else if (strstr(value->text, "Inf")) { /* JSON has no word for it, but reads this as it. */
        printf("%.*s9e999", (int)strspn(value->text, "-"), value->text);
    } else {
        fputs(value->text, stdout);
    }
}

/* Jansson spells the strings, but a row cannot be one of its objects: that would merge two columns
 * of one name, and refuse an infinite number. */
static bool print_json_row(void *context, const Value *values, int count) {
    JsonRows *result = context;
    if (result->has_rows) {
        fputs(",\n  {", stdout);
    } else {
        fputs("[\n  {", stdout);
    }
    result->has_rows = true;
    for (int column = 0; column < count; column++) {
        if (column > 0) {
            fputs(", ", stdout);
        }
        print_string(json_array_get(result->keys, (size_t)column));
        fputs(": ", stdout);
        print_cell(&values[column]);
    }
    putchar('}');
    return !ferror(stdout);
}

Status print_json_rows(Store *store, const Query *query) {
    Text error;
    JsonRows result = {.keys = json_array()};
    RowSink sink = {keep_keys, print_json_row, print_query_note, &result};
    bool ok = query_run(store, query, &sink, &error);
    if (ok && result.has_rows) {
        puts("\n]");
    } else if (ok) {
        puts("[]");
    } else if (result.has_rows) {
        putchar('\n'); /* The array stays open, so that no reader takes it for the whole. */
    }
    json_decref(result.keys);
    return query_status(ok, &error);
}

static bool keep_row(void *context, const Value *values, int count) {
    JsonRows *result = context;
    json_t *row = json_object();
    for (int column = 0; column < count; column++) {
        const char *key = json_string_value(json_array_get(result->keys, (size_t)column));
        if (values[column].type == VALUE_NULL) {
            json_object_set_new(row, key, json_null());
        } else if (values[column].type == VALUE_NUMBER) {
            json_object_set_new(row, key, json_integer(strtoll(values[column].text, NULL, 10)));
        } else {
            json_object_set_new(row, key, json_of_bytes(&values[column]));
        }
    }
    json_array_append_new(result->rows, row);
    return true;
}

json_t *rows_as_json(Store *store, const Query *query, Text *error) {
    JsonRows result = {.keys = json_array(), .rows = json_array()};
    RowSink sink = {.on_columns = keep_keys, .on_row = keep_row, .context = &result};
    bool ok = query_run(store, query, &sink, error);
    json_decref(result.keys);
    if (!ok) {
        json_decref(result.rows);
        return NULL;
    }
    return result.rows;
}
