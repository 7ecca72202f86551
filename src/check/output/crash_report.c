#include "check/output/crash_report.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "learner/sanitizer_log.h"

static const char *const SIGNS[] = {
    "Traceback",          "Error",     "ERROR", "error", "Exception", "panic",
    "Segmentation fault", "Assertion", NULL};

/* A recursion that never ends has a long report, whose length is no part of its cause. */
enum { MAX_REPORT_BYTES = 2000 };

bool process_crashed(const Process *process) {
    if (process->end != PROCESS_EXITED) {
        return process->end == PROCESS_CRASHED;
    }
    /* The exit code alone proves nothing, and a leak is no crash. */
    const char *errors = process->err.chars;
    return process->code != 0 && !strstr(errors, "LeakSanitizer") && first_line_with(errors, SIGNS);
}

bool reports_syntax_error(const Process *process) {
    static const char *const signs[] = {
        "SyntaxError",  "IndentationError",   "TabError", "Syntax error",
        "syntax error", "compilation failed", NULL};
    return process->code != 0 && first_line_with(process->err.chars, signs);
}

static bool ends_with(const char *text, const char *end, const char *suffix) {
    size_t length = strlen(suffix);
    return (size_t)(end - text) >= length && strncmp(end - length, suffix, length) == 0;
}

/* Whether the digits at `at` are a source line: "line 12", or "day4.c:12". */
static bool is_line_number(const char *text, const char *at) {
    return ends_with(text, at, "line ") ||
           (at - text >= 2 && at[-1] == ':' && isalpha((unsigned char)at[-2]));
}

/* Whether a word names a kind of crash: IndexError, or a sanitizer's stack-buffer-overflow. */
static bool is_kind_of_crash(const char *word, const char *end) {
    return ends_with(word, end, "Error") || ends_with(word, end, "Exception") ||
           ends_with(word, end, "-overflow") || ends_with(word, end, "-free") ||
           ends_with(word, end, "SEGV");
}

uint64_t crash_signature(const Process *process) {
    const char *report = strstr(process->err.chars, "SUMMARY: ");
    if (!report) {
        report = first_line_with(process->err.chars, SIGNS);
    }
    uint64_t hash = 0;
    for (const char *at = report; at && *at && at - report < MAX_REPORT_BYTES;) {
        const char *end = at;
        while (isalnum((unsigned char)*end) || *end == '-') {
            end++;
        }
        bool counts = is_kind_of_crash(at, end) ||
                      (isdigit((unsigned char)*at) && is_line_number(report, at));
        for (const char *c = at; counts && c < end; c++) {
            hash = hash * 31 + (unsigned char)*c;
        }
        if (end > at) {
            at = end;
        } else {
            at++;
        }
    }
    return hash;
}
