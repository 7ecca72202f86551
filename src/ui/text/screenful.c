#include "ui/text/screenful.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/minmax.h"

enum { FEWEST_ROWS = 4 };

/* A temporary file that holds what a printer prints, or NULL. */
static FILE *capture(ScreenPrinter *printer, const void *context) {
    FILE *file = tmpfile();
    if (file == NULL) {
        return NULL;
    }
    fflush(stdout);
    int terminal = dup(STDOUT_FILENO);
    if (terminal < 0) {
        fclose(file);
        return NULL;
    }
    dup2(fileno(file), STDOUT_FILENO);
    printer(context);
    fflush(stdout);
    dup2(terminal, STDOUT_FILENO);
    close(terminal);
    return file;
}

/* Returns how many lines of a file do not fit, and prints those that do if asked to. A line is
 * measured in bytes, which is never less than its width. */
static int fit_lines(FILE *file, int rows, int columns, bool prints) {
    fseek(file, 0, SEEK_SET);
    int left_out = 0;
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, file) > 0) {
        int width = (int)strcspn(line, "\n");
        rows -= max_int(1, (width + columns - 1) / columns);
        if (rows < 0) {
            left_out++;
        } else if (prints) {
            fputs(line, stdout);
        }
    }
    free(line);
    return left_out;
}

int print_screenful(ScreenPrinter *printer, const void *context, int spare_rows) {
    struct winsize size = {0};
    FILE *file = NULL;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        file = capture(printer, context);
    }
    if (file == NULL) {
        printer(context);
        return 0;
    }
    int rows = max_int(size.ws_row - spare_rows, FEWEST_ROWS);
    int left_out = fit_lines(file, rows, size.ws_col, false);
    if (left_out == 0) {
        printer(context);
    } else {
        fit_lines(file, rows, size.ws_col, true);
    }
    fclose(file);
    return left_out;
}
