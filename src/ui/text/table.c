/* The rows are gathered a page at a time, to learn how wide the columns are. A later page may
 * widen a column, but never narrows one. */
#include "ui/text/table.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "base/unicode.h"
#include "store/spelling.h"
#include "ui/text/rows.h"

enum { PAGE_BYTES = 1 << 20, WIDEST_COLUMN = 120, GAP = 2 };

typedef struct {
    int width;
    bool has_numbers;
    bool has_text;
} TableColumn;

typedef struct {
    TableColumn *columns;
    int column_count;
    FILE *page; /* Takes the spelling of each cell that waits, as one C string after another. */
    char *cells;
    size_t size;
    bool has_heading; /* The page starts with the columns' names. */
    bool has_rows;
} ResultTable;

/* How many places on a terminal a cell takes: 2 for 語, and none for an accent. */
static int display_width(const char *cell) {
    int width = 0;
    for (const char *end = cell + strlen(cell); cell < end;) {
        int c;
        cell += utf8_decode(cell, (size_t)(end - cell), &c);
        int places = wcwidth((wchar_t)c);
        if (places < 0) { /* The C library does not know the character. */
            places = 1;
        }
        width += places;
    }
    return width;
}

static void add_cells(ResultTable *table, const Value *values) {
    for (int k = 0; k < table->column_count; k++) {
        value_write(table->page, &values[k]);
        fputc('\0', table->page);
    }
}

static void widen_columns(ResultTable *table) {
    const char *cell = table->cells;
    while (cell < table->cells + table->size) {
        for (int k = 0; k < table->column_count; k++) {
            int width = min_int(display_width(cell), WIDEST_COLUMN);
            table->columns[k].width = max_int(table->columns[k].width, width);
            cell += strlen(cell) + 1;
        }
    }
}

/* Prints the row that starts at `cell`, numbers to the right. Returns the start of the next. */
static const char *print_row(const ResultTable *table, const char *cell) {
    int owed = 0; /* Spaces wait for the next text, so that no line ends in them. */
    for (int k = 0; k < table->column_count; k++) {
        const TableColumn *column = &table->columns[k];
        int padding = max_int(column->width - display_width(cell), 0);
        if (column->has_numbers && !column->has_text) {
            owed += padding;
            padding = 0;
        }
        if (*cell) {
            printf("%*s%s", owed, "", cell);
            owed = 0;
        }
        owed += padding + GAP;
        cell += strlen(cell) + 1;
    }
    return cell;
}

static void print_rule(const ResultTable *table) {
    for (int k = 0; k < table->column_count; k++) {
        if (k > 0) {
            printf("%*s", GAP, "");
        }
        for (int place = 0; place < table->columns[k].width; place++) {
            putchar('-');
        }
    }
}

static void print_page(ResultTable *table) {
    if (fflush(table->page) != 0 || ferror(table->page)) {
        out_of_memory();
    }
    table->size = (size_t)ftell(table->page);
    widen_columns(table);
    const char *cell = table->cells;
    if (table->has_heading) {
        fputs(style(BOLD), stdout);
        cell = print_row(table, cell);
        printf("%s\n", style(PLAIN));
        print_rule(table);
        putchar('\n');
    }
    while (cell < table->cells + table->size) {
        cell = print_row(table, cell);
        putchar('\n');
    }
    rewind(table->page);
    table->has_heading = false;
}

static void end_result(ResultTable *table) {
    print_page(table);
    if (!table->has_rows) {
        remark("No rows.");
    }
    free(table->columns);
}

static bool start_result(void *context, const Value *names, int count) {
    ResultTable *table = context;
    if (table->columns) {
        end_result(table);
        putchar('\n');
    }
    table->columns = allocate((size_t)count, sizeof *table->columns);
    table->column_count = count;
    table->has_rows = false;
    table->has_heading = true;
    add_cells(table, names);
    return true;
}

static bool add_row(void *context, const Value *values, int count) {
    ResultTable *table = context;
    for (int k = 0; k < count; k++) {
        if (values[k].type == VALUE_NUMBER) {
            table->columns[k].has_numbers = true;
        } else if (values[k].type == VALUE_TEXT) {
            table->columns[k].has_text = true;
        }
    }
    table->has_rows = true;
    add_cells(table, values);
    if (ftell(table->page) > PAGE_BYTES) {
        print_page(table);
    }
    return !ferror(stdout);
}

Status print_table(Store *store, const Query *query) {
    /* The text is UTF-8 whatever the user's locale is, and wcwidth() must know. */
    if (!setlocale(LC_CTYPE, "C.UTF-8")) {
        setlocale(LC_CTYPE, "");
    }
    ResultTable table = {0};
    table.page = allocated(open_memstream(&table.cells, &table.size));
    RowSink sink = {start_result, add_row, print_query_note, &table};
    Text error;
    bool ok = query_run(store, query, &sink, &error);
    if (table.columns) {
        end_result(&table);
    }
    fclose(table.page);
    free(table.cells);
    return query_status(ok, &error);
}
