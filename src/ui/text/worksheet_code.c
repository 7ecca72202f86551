#include "ui/text/worksheet_code.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "base/text.h"
#include "trace/plain.h"

enum { MOST_SPACIOUS_LINES = 40 };

static const struct {
    const char *name;
    const char *meaning;
} HELPERS[] = {
    {"run_alloc", "gives a new array of zeros"},
    {"restart_draws", "starts a pass, from the first draw"},
    {"next_draw", "gives the next draw"},
    {"mark", "marks the number, if the board has it"},
    {"has_line", "says whether a row or column is all marked"},
    {"is_winner", "says whether a row or column is all marked"},
    {"unmarked_sum", "adds up the unmarked numbers"},
    {"remaining", "adds up the unmarked numbers"},
    {"winner_now", "notes a board and its score"},
    {"remove_at", "takes slot i out of the list, and slides the later boards down"},
    {"reset", "wipes a ticket's marks and its flag"},
    {"report_hits", "changes nothing"},
};

/* A solver as plain C, and which of its lines a sheet shows. */
typedef struct {
    SourceFile file;
    bool *is_shown; /* By line, from 0. */
} SheetCode;

void write_html_text(FILE *out, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '<') {
            fputs("&lt;", out);
        } else if (text[i] == '&') {
            fputs("&amp;", out);
        } else {
            fputc(text[i], out);
        }
    }
}

/* In our solvers only a function's first and last lines start in the first column. */
static void show_function(SheetCode *code, int index) {
    const SourceLine *lines = code->file.lines;
    while (index > 0 && !isalpha((unsigned char)lines[index].text[0])) {
        index--;
    }
    for (; index < code->file.line_count; index++) {
        code->is_shown[index] = lines[index].length > 0;
        if (lines[index].text[0] == '}') {
            break;
        }
    }
}

static SheetCode sheet_code(const Recording *run) {
    char *plain = plain_source(run->author.source);
    SheetCode code = {.file = source_file_copy(run->author.file, plain)};
    free(plain);
    code.is_shown = allocate((size_t)code.file.line_count, sizeof(bool));
    for (int k = 0; k < run->count; k++) {
        const Event *event = &run->events[k];
        if (event->kind == EVENT_PASS || event->kind == EVENT_ANSWER) {
            show_function(&code, clamp_int(event->line, 1, code.file.line_count) - 1);
        }
    }
    return code;
}

static void sheet_code_free(SheetCode *code) {
    source_file_free(&code->file);
    free(code->is_shown);
}

void write_worksheet_code(FILE *out, const Recording *run) {
    SheetCode code = sheet_code(run);
    int count = 0;
    for (int index = 0; index < code.file.line_count; index++) {
        if (code.is_shown[index]) {
            count++;
        }
    }
    if (count > MOST_SPACIOUS_LINES) {
        fputs("<pre class=\"long\">", out);
    } else {
        fputs("<pre class=\"short\">", out);
    }
    for (int index = 0; index < code.file.line_count; index++) {
        SourceLine line = code.file.lines[index];
        int half_indent = min_int((int)strspn(line.text, " "), line.length) / 2;
        if (code.is_shown[index]) {
            fprintf(out, "<span><i>%3d</i> ", index + 1);
            write_html_text(out, line.text + half_indent, (size_t)(line.length - half_indent));
            fputs("\n</span>", out);
        }
    }
    fputs("</pre>\n", out);
    sheet_code_free(&code);
}

static bool calls(const SheetCode *code, const char *name) {
    Text call;
    text_set(&call, "%s(", name);
    for (int index = 0; index < code->file.line_count; index++) {
        Text line;
        text_set(&line, "%.*s", code->file.lines[index].length, code->file.lines[index].text);
        if (code->is_shown[index] && strstr(line.chars, call.chars)) {
            return true;
        }
    }
    return false;
}

void write_worksheet_helpers(FILE *out, const Recording *run) {
    SheetCode code = sheet_code(run);
    fputs("<p class=\"helpers\">", out);
    for (size_t k = 0; k < sizeof HELPERS / sizeof *HELPERS; k++) {
        if (calls(&code, HELPERS[k].name)) {
            fprintf(out, "<code>%s</code> %s.\n", HELPERS[k].name, HELPERS[k].meaning);
        }
    }
    fputs("</p>\n", out);
    sheet_code_free(&code);
}
