#include "ui/text/check/quote.h"

#include <string.h>

#include "learner/sanitizer_log.h"
#include "ui/print/output.h"

enum { MAX_LAST_LINES = 5, MAX_REPORT_LINES = 6, MAX_LINE_BYTES = 200 };

static void quote_line(const char *line, const Path *copy) {
    const char *end = line + strcspn(line, "\r\n");
    size_t copy_length = strlen(copy->chars);
    Text text = {0};
    while (line < end && text.length < MAX_LINE_BYTES) {
        if (copy_length > 0 && strncmp(line, copy->chars, copy_length) == 0) {
            line += copy_length;
        } else if (line[0] == '\033' && line[1] == '[') { /* A colour, and its final letter. */
            line += 2 + strspn(line + 2, "0123456789;?");
            if (line < end) {
                line++;
            }
        } else {
            text_add(&text, "%c", *line);
            line++;
        }
    }
    printf("  | ");
    print_harmless(text.chars);
    if (line < end) {
        printf("...");
    }
    putchar('\n');
}

static const char *line_start(const char *text, const char *at) {
    while (at > text && at[-1] != '\n') {
        at--;
    }
    return at;
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    if (*line) {
        return line + 1;
    }
    return line;
}

void quote_line_at(const Captured *stream, size_t offset, const Path *copy) {
    if (offset < stream->length) {
        quote_line(line_start(stream->chars, stream->chars + offset), copy);
    }
}

static void quote_end(const char *name, const Captured *stream, const Path *copy) {
    if (stream->length == 0) {
        return;
    }
    const char *line = stream->chars + stream->length;
    for (int i = 0; i < MAX_LAST_LINES && line > stream->chars; i++) {
        line = line_start(stream->chars, line - 1);
    }
    if (line > stream->chars) {
        printf("\nIts %s ends:\n", name);
    } else {
        printf("\nIts %s is:\n", name);
    }
    for (; *line; line = next_line(line)) {
        quote_line(line, copy);
    }
}

/* Such a report starts with what happened and where, and ends with a long legend. */
static void quote_sanitizer_report(const char *line, const Path *copy) {
    printf("\nThe sanitizer reports:\n");
    for (int i = 0; i < MAX_REPORT_LINES && *line && *line != '\n'; i++) {
        quote_line(line, copy);
        line = next_line(line);
    }
    const char *summary = strstr(line, "SUMMARY: ");
    if (summary) {
        quote_line(summary, copy);
    }
}

void quote_output(const Process *process, const Path *copy) {
    quote_end("output", &process->out, copy);
    const char *report = sanitizer_report_start(process);
    if (report) {
        quote_sanitizer_report(report, copy);
    } else {
        quote_end("error output", &process->err, copy);
    }
}
