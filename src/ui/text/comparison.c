#include "ui/text/comparison.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "base/unicode.h"
#include "exercises/output_lines.h"
#include "ui/print/output.h"

enum {
    HALF_WIDTH = 36,       /* The columns of each side. */
    LINES_BEFORE = 3,      /* How many lines that agree lead up to the first that does not. */
    MOST_VALUE_BYTES = 40, /* A longer value of a query is cut. */
    MOST_COLUMNS = 32
};

/* Prints as much of `*text` as fits one side, breaking at a space if it can, and moves past that.
 * Returns how many characters it printed. */
static int print_piece(const char **text) {
    const char *start = *text;
    size_t size = strlen(start);
    size_t length = 0;
    int width = 0;
    size_t length_at_space = 0;
    int width_at_space = 0;
    while (length < size && width < HALF_WIDTH) {
        int c;
        length += utf8_decode(start + length, size - length, &c);
        width++;
        if (start[length] == ' ') {
            length_at_space = length;
            width_at_space = width;
        }
    }
    if (length < size && length_at_space > 0) {
        length = length_at_space;
        width = width_at_space;
    }
    Text piece;
    text_set(&piece, "%.*s", (int)length, start);
    print_harmless(piece.chars);
    *text = start + length;
    return width;
}

/* Prints a row that shows on which sides something is left out. */
static void print_dots(bool on_left, bool on_right) {
    const char *left = "";
    if (on_left) {
        left = "...";
    }
    printf("  %-*s |", HALF_WIDTH, left);
    if (on_right) {
        fputs(" ...", stdout);
    }
    putchar('\n');
}

/* Prints a line of each side, on as many rows as they need. Returns whether the right one fits. */
static bool print_pair(bool differs, const char *left, const char *right, int most_rows) {
    int row = 0;
    do {
        if (differs && row == 0) {
            printf("%s>%s ", style(RED), style(PLAIN));
        } else {
            fputs("  ", stdout);
        }
        int width = print_piece(&left);
        printf("%*s |", HALF_WIDTH - width, "");
        if (*right) {
            putchar(' ');
            print_piece(&right);
        }
        putchar('\n');
        row++;
    } while ((*left || *right) && row < most_rows);
    if (*left || *right) {
        print_dots(*left != '\0', *right != '\0');
    }
    return *right == '\0';
}

static void print_headings(void) {
    printf("  %s%-*s%s | %sYours%s\n", style(BOLD), HALF_WIDTH, "Wanted", style(PLAIN), style(BOLD),
           style(PLAIN));
}

static const char *line_at(const OutputLines *lines, int index) {
    if (index >= lines->count) {
        return "";
    }
    return lines->lines[index];
}

bool print_outputs_compared(const char *wanted, const char *given, int most_lines) {
    OutputLines left = output_lines_split(wanted);
    OutputLines right = output_lines_split(given);
    int count = max_int(left.count, right.count);
    int first = output_first_difference(&left, &right) - LINES_BEFORE;
    first = clamp_int(first, 0, count - most_lines);
    int end = first + min_int(most_lines, count - first);
    int most_rows = most_lines / 2 + 1; /* For one line that has to be folded. */

    print_headings();
    if (first == 1) {
        puts("  (1 line that agrees)");
    } else if (first > 1) {
        printf("  (%d lines that agree)\n", first);
    }
    bool is_whole = first == 0 && end >= right.count;
    for (int i = first; i < end; i++) {
        bool differs = !output_lines_agree(&left, &right, i);
        if (!print_pair(differs, line_at(&left, i), line_at(&right, i), most_rows)) {
            is_whole = false;
        }
    }
    if (end < count) {
        print_dots(end < left.count, end < right.count);
    }
    output_lines_free(&left);
    output_lines_free(&right);
    return is_whole;
}

/* Goes through the names and the first rows of a result. With no stream it measures the columns,
 * and with one it writes them that wide. */
static void lay_out(const char *result, int most_rows, int widths[MOST_COLUMNS], FILE *stream) {
    int column = 0;
    int row = 0;
    while (*result && row <= most_rows) {
        int length = (int)strcspn(result, "\t\r\n");
        Text value;
        text_set(&value, "%.*s", min_int(length, MOST_VALUE_BYTES), result);
        if (strcmp(value.chars, "\\N") == 0) {
            text_set(&value, "NULL");
        }
        if (column < MOST_COLUMNS && stream) {
            if (column > 0) {
                fputs("  ", stream);
            }
            fprintf(stream, "%*s", widths[column], value.chars);
        } else if (column < MOST_COLUMNS) {
            widths[column] = max_int(widths[column], (int)value.length);
        }
        result += length;
        result += strspn(result, "\r");
        column++;
        if (*result != '\t') {
            column = 0;
            row++;
        }
        if (column == 0 && stream) {
            fputc('\n', stream);
        }
        if (*result) {
            result++;
        }
    }
    if (*result && stream) {
        fputs("...\n", stream);
    }
}

static OutputLines table_of(const char *result, int most_rows) {
    int widths[MOST_COLUMNS] = {0};
    lay_out(result, most_rows, widths, NULL);
    char *text = NULL;
    size_t size = 0;
    FILE *stream = allocated(open_memstream(&text, &size));
    lay_out(result, most_rows, widths, stream);
    fclose(stream);
    OutputLines table = output_lines_split(allocated(text));
    free(text);
    return table;
}

static void print_table(const char *heading, const OutputLines *table) {
    printf("%s%s:%s\n", style(BOLD), heading, style(PLAIN));
    for (int i = 0; i < table->count; i++) {
        fputs("  ", stdout);
        print_harmless(table->lines[i]);
        putchar('\n');
    }
}

void print_results_compared(const char *wanted, const char *given, int most_rows) {
    OutputLines left = table_of(wanted, most_rows);
    OutputLines right = table_of(given, most_rows);
    if (strlen(line_at(&left, 0)) <= HALF_WIDTH && strlen(line_at(&right, 0)) <= HALF_WIDTH) {
        print_headings();
        for (int i = 0; i < max_int(left.count, right.count); i++) {
            print_pair(false, line_at(&left, i), line_at(&right, i), 1);
        }
    } else {
        print_table("Wanted", &left);
        print_table("Yours", &right);
    }
    output_lines_free(&left);
    output_lines_free(&right);
}
