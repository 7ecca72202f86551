/* Rows as an aligned table. They are gathered a page at a time, to learn how wide the columns
 * are. A later page may widen a column, but never narrows one. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/array.h"
#include "base/unicode.h"
#include "ui/print/output.h"
#include "ui/text/rows.h"

enum { PAGE_BYTES = 1 << 20, WIDEST_COLUMN = 120, GAP = 2 };

typedef struct {
    int width;
    bool has_numbers;
    bool has_text;
} Column;

typedef struct {
    Column *columns;
    int column_count;
    char *page; /* The spelling of each cell that waits, as one C string after another. */
    size_t size;
    size_t capacity;
    bool has_heading; /* The page starts with the columns' names. */
    bool has_rows;
} Table;

/* How many places on a terminal a cell takes: 2 for 語, and none for an accent. */
static int display_width(const char *cell) {
    int width = 0;
    for (const char *end = cell + strlen(cell); cell < end;) {
        int c;
        cell += utf8_decode(cell, (size_t)(end - cell), &c);
        int places = c < 0x80 ? 1 : wcwidth((wchar_t)c);
        width += places < 0 ? 1 : places;
    }
    return width;
}

static bool add_cell(Table *table, Column *column, const Value *value) {
    size_t longest = value->size * strlen("\\x00") + SPELLING_BYTES;
    char *page = array_reserve(table->page, &table->capacity, table->size + longest, 1);
    if (!page) {
        complain("out of memory");
        return false;
    }
    table->page = page;
    char *cell = page + table->size;
    char *end = cell;
    *end = '\0';
    for (size_t at = 0; at < value->size; end += strlen(end)) {
        value_spell(value, &at, "", end);
    }
    table->size += (size_t)(end - cell) + 1;
    int width = display_width(cell);
    width = width < WIDEST_COLUMN ? width : WIDEST_COLUMN;
    column->width = width > column->width ? width : column->width;
    return true;
}

/* Prints the row that starts at `cell`, numbers to the right. Returns the start of the next. */
static const char *print_row(const Table *table, const char *cell) {
    int owed = 0; /* Spaces wait for the next text, so that no line ends in them. */
    for (int k = 0; k < table->column_count; k++, cell += strlen(cell) + 1) {
        const Column *column = &table->columns[k];
        int width = display_width(cell);
        int padding = column->width > width ? column->width - width : 0;
        int before = column->has_numbers && !column->has_text ? padding : 0;
        if (*cell) {
            printf("%*s%s", owed + before, "", cell);
            owed = -before;
        }
        owed += padding + GAP;
    }
    return cell;
}

static void print_rule(const Table *table) {
    for (int k = 0; k < table->column_count; k++) {
        for (int place = 0; place < table->columns[k].width; place++) {
            putchar('-');
        }
        printf("%*s", k + 1 < table->column_count ? GAP : 0, "");
    }
}

static void print_page(Table *table) {
    const char *cell = table->page;
    if (table->has_heading) {
        fputs(style(BOLD), stdout);
        cell = print_row(table, cell);
        printf("%s\n", style(PLAIN));
        print_rule(table);
        putchar('\n');
    }
    while (table->size > 0 && cell < table->page + table->size) {
        cell = print_row(table, cell);
        putchar('\n');
    }
    table->size = 0;
    table->has_heading = false;
}

static bool add_cells(Table *table, const Value *values) {
    size_t size = table->size;
    for (int k = 0; k < table->column_count; k++) {
        if (!add_cell(table, &table->columns[k], &values[k])) {
            table->size = size;
            return false;
        }
    }
    return true;
}

static void end_result(Table *table) {
    print_page(table);
    if (table->columns && !table->has_rows) {
        remark("No rows.");
    }
}

static bool start_result(void *context, const Value *names, int count) {
    Table *table = context;
    if (table->columns) {
        end_result(table);
        putchar('\n');
    }
    free(table->columns);
    table->columns = calloc((size_t)count, sizeof *table->columns);
    table->column_count = count;
    table->has_rows = false;
    if (!table->columns) {
        complain("out of memory");
        return false;
    }
    table->has_heading = add_cells(table, names);
    return table->has_heading;
}

static bool add_row(void *context, const Value *values, int count) {
    Table *table = context;
    for (int k = 0; k < count; k++) {
        table->columns[k].has_numbers |= values[k].type == VALUE_NUMBER;
        table->columns[k].has_text |= values[k].type == VALUE_TEXT;
    }
    table->has_rows = true;
    if (!add_cells(table, values)) {
        return false;
    }
    if (table->size > PAGE_BYTES) {
        print_page(table);
    }
    return !ferror(stdout);
}

Status print_table(Store *store, const Query *query) {
    /* The text is UTF-8 whatever the user's locale is, and wcwidth() must know. */
    if (!setlocale(LC_CTYPE, "C.UTF-8")) {
        setlocale(LC_CTYPE, "");
    }
    Text error;
    Table table = {0};
    RowSink sink = {start_result, add_row, &table};
    bool ok = query_run(store, query, &sink, &error);
    end_result(&table);
    free(table.columns);
    free(table.page);
    return query_status(ok, &error);
}
