#include "store/query_result.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "store/query.h"

enum { MOST_WORK = 20000000, MOST_BYTES = 1 << 20 };

static void write_byte(FILE *stream, char byte) {
    switch (byte) {
    case '\\':
        fputs("\\\\", stream);
        break;
    case '\t':
        fputs("\\t", stream);
        break;
    case '\n':
        fputs("\\n", stream);
        break;
    case '\r':
        fputs("\\r", stream);
        break;
    case '\0':
        fputs("\\0", stream);
        break;
    default:
        fputc(byte, stream);
    }
}

static bool write_line(void *context, const Value *values, int count) {
    FILE *stream = context;
    for (int k = 0; k < count; k++) {
        if (k > 0) {
            fputc('\t', stream);
        }
        if (values[k].type == VALUE_NULL) {
            fputs("\\N", stream);
        }
        for (size_t i = 0; i < values[k].size; i++) {
            write_byte(stream, values[k].text[i]);
        }
    }
    fputc('\n', stream);
    return ftell(stream) < MOST_BYTES;
}

char *query_result_text(Store *store, const char *name, const char *sql, Text *error) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = allocated(open_memstream(&text, &size));
    Query query = {.name = name, .sql = sql, .single = true, .most_work = MOST_WORK};
    RowSink sink = {.on_columns = write_line, .on_row = write_line, .context = stream};
    bool ran = query_run(store, &query, &sink, error);
    fclose(stream);
    if (ran) {
        return allocated(text);
    }
    if (error->length == 0) {
        text_set(error, "%s: the query gives far too many rows", name);
    }
    free(text);
    return NULL;
}

/* A result, cut into its rows. */
typedef struct {
    char *text;
    char **rows;
    int row_count;
    int column_count;
} ResultRows;

static ResultRows split_rows(const char *text) {
    ResultRows result = {.text = string_copy(text)};
    result.rows = (char **)allocate(strlen(text) + 1, sizeof(char *));
    char *line = result.text;
    while (*line) {
        char *end = line + strcspn(line, "\r\n");
        char *next = end + strspn(end, "\r"); /* A saved result may have been through Windows. */
        if (*next == '\n') {
            next++;
        }
        *end = '\0';
        if (line == result.text) {
            result.column_count = 1;
            for (const char *tab = strchr(line, '\t'); tab; tab = strchr(tab + 1, '\t')) {
                result.column_count++;
            }
        } else {
            result.rows[result.row_count] = line;
            result.row_count++;
        }
        line = next;
    }
    return result;
}

static int compare_rows(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void sort_rows(ResultRows *result) {
    qsort((void *)result->rows, (size_t)result->row_count, sizeof(char *), compare_rows);
}

static bool rows_are_equal(const ResultRows *wanted, const ResultRows *given) {
    for (int i = 0; i < wanted->row_count; i++) {
        if (strcmp(wanted->rows[i], given->rows[i]) != 0) {
            return false;
        }
    }
    return true;
}

static bool rows_match(ResultRows *wanted, ResultRows *given, bool any_order, Text *difference) {
    if (given->column_count != wanted->column_count) {
        return FAIL(difference, "Your query gives %d column%s, and should give %d.",
                    given->column_count, plural(given->column_count), wanted->column_count);
    }
    if (given->row_count != wanted->row_count) {
        return FAIL(difference, "Your query gives %d row%s, and should give %d.", given->row_count,
                    plural(given->row_count), wanted->row_count);
    }
    if (rows_are_equal(wanted, given)) {
        return true;
    }
    sort_rows(wanted);
    sort_rows(given);
    if (!rows_are_equal(wanted, given)) {
        return FAIL(difference, "Your query gives other values than it should.");
    }
    if (!any_order) {
        return FAIL(difference, "Your query gives the right rows, but in another order.");
    }
    return true;
}

bool query_results_match(const char *wanted, const char *given, bool any_order, Text *difference) {
    ResultRows wanted_rows = split_rows(wanted);
    ResultRows given_rows = split_rows(given);
    bool match = rows_match(&wanted_rows, &given_rows, any_order, difference);
    free(wanted_rows.text);
    free((void *)wanted_rows.rows);
    free(given_rows.text);
    free((void *)given_rows.rows);
    return match;
}
