#include "trace/plain.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "trace/c_token.h"

/* What a macro is in plain C. In `plain`, $1 to $5 stand for its arguments; the last takes any
 * further commas. NULL means the last argument alone: the code that the macro wraps. */
typedef struct {
    const char *name;
    int argument_count;
    const char *plain;
} Macro;

static const Macro MACROS[] = {
    {"TRACE_PASS", 2, "restart_draws($1)"},
    {"TRACE_DRAW", 1, "next_draw($1)"},
    {"TRACE_PEEK", 2, "game->draws[$2]"},
    {"TRACE_WIN", 3, "winner_now($1, $2, $3)"},
    {"TRACE_WIN_AT", 4, "winner_at($1, $2, $3, $4)"},
    {"TRACE_ANSWER", 3, "give_answer($1, $2, $3)"},
    {"TRACE_CARRIED", 3, "report_old_mark($1, $2, $3)"},
    {"TRACE_BREAK", 2, "$2"},
    {"TRACE_VISIT", 3, NULL},
    {"TRACE_SKIP", 3, NULL},
    {"TRACE_MARK", 4, NULL},
    {"TRACE_TEST", 3, NULL},
    {"TRACE_ROW", 4, NULL},
    {"TRACE_COLUMN", 4, NULL},
    {"TRACE_REMOVE", 3, NULL},
    {"TRACE_SWAP_OUT", 3, NULL},
    {"TRACE_INDEX", 3, NULL},
    {"TRACE_FLAG", 3, NULL},
    {"TRACE_RESET", 3, NULL},
    {"TRACE_BIT", 4, NULL},
    {"TRACE_MASK", 5, NULL},
    {"TRACE_ROW_AT", 4, NULL},
    {"TRACE_COLUMN_AT", 4, NULL},
    {NULL, 0, NULL},
};

enum { MAX_ARGUMENTS = 5, MAX_NESTING = 4 };

/* A stretch of the source, from `start` up to but not including `end`. */
typedef struct {
    const char *start;
    const char *end;
} Span;

/* One use of a macro. */
typedef struct {
    const Macro *macro;
    Span whole;
    Span arguments[MAX_ARGUMENTS];
} MacroCall;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static Span trimmed(const char *start, const char *end) {
    while (start < end && isspace((unsigned char)start[0])) {
        start++;
    }
    while (start < end && isspace((unsigned char)end[-1])) {
        end--;
    }
    return (Span){start, end};
}

/* How a character changes the number of open brackets. */
static int depth_change(char c) {
    if (c == '(' || c == '[' || c == '{') {
        return 1;
    }
    if (c == ')' || c == ']' || c == '}') {
        return -1;
    }
    return 0;
}

/* Splits the arguments that follow the bracket at `open`. False if there are too few. */
static bool read_arguments(const char *open, MacroCall *call) {
    int last = call->macro->argument_count - 1;
    int count = 0;
    int depth = 0;
    const char *start = open + 1;
    for (const char *at = open; *at != '\0'; at = c_token_end(at)) {
        depth += depth_change(*at);
        if (depth == 0) {
            call->arguments[count] = trimmed(start, at);
            call->whole.end = at + 1;
            return count == last;
        }
        if (*at == ',' && depth == 1 && count < last) {
            call->arguments[count++] = trimmed(start, at);
            start = at + 1;
        }
    }
    return false;
}

/* Whether a whole call of one of our macros starts at `at`. */
static bool read_call(const char *at, MacroCall *call) {
    const char *name_end = c_token_end(at);
    const char *open = name_end + strspn(name_end, " \t");
    for (const Macro *macro = MACROS; macro->name && *open == '('; macro++) {
        if (starts_with(at, macro->name) && at + strlen(macro->name) == name_end) {
            *call = (MacroCall){.macro = macro, .whole.start = at};
            return read_arguments(open, call);
        }
    }
    return false;
}

/* Whether an expression has an operator outside all brackets, as `a + b` has and `a->b[i + 1]` has
 * not. */
static bool has_operator(Span expression) {
    int depth = 0;
    for (const char *at = expression.start; at < expression.end; at = c_token_end(at)) {
        depth += depth_change(*at);
        if (starts_with(at, "->")) {
            at++;
        } else if (depth == 0 && strchr("+-*/%&|^<>=!~?", *at)) {
            return true;
        }
    }
    return false;
}

/* Whether a call is all of an expression within `context`, so that nothing binds to it. */
static bool stands_alone(Span call, Span context) {
    Span before = trimmed(context.start, call.start);
    Span after = trimmed(call.end, context.end);
    if (after.start < after.end && !strchr(")],;", after.start[0])) {
        return false;
    }
    if (before.start == before.end) {
        return true;
    }
    char previous = before.end[-1];
    char second = ' ';
    if (before.end - before.start >= 2) {
        second = before.end[-2];
    }
    bool follows_assignment = previous == '=' && !strchr("=!<>", second);
    bool follows_comment = previous == '/' && second == '*';
    bool follows_keyword = c_is_name_char(previous); /* Such as `return` or `else`. */
    return strchr("([,;{}", previous) || follows_assignment || follows_comment || follows_keyword;
}

static void write_span(FILE *out, Span span) {
    fwrite(span.start, 1, (size_t)(span.end - span.start), out);
}

static int count_line_breaks(Span span) {
    int count = 0;
    for (const char *at = span.start; at < span.end; at++) {
        if (*at == '\n') {
            count++;
        }
    }
    return count;
}

/* Writes the plain C of a call in `source`. Returns how many of its line breaks that left out. */
static int write_call(FILE *out, const MacroCall *call, Span source) {
    int breaks = count_line_breaks(call->whole);
    if (call->macro->plain == NULL) {
        Span code = call->arguments[call->macro->argument_count - 1];
        if (has_operator(code) && !stands_alone(call->whole, source)) {
            fputc('(', out);
            write_span(out, code);
            fputc(')', out);
        } else {
            write_span(out, code);
        }
        return breaks - count_line_breaks(code);
    }
    for (const char *at = call->macro->plain; *at != '\0'; at++) {
        if (*at == '$') {
            at++;
            Span argument = call->arguments[*at - '1'];
            write_span(out, argument);
            breaks -= count_line_breaks(argument);
        } else {
            fputc(*at, out);
        }
    }
    return breaks;
}

/* A copy of a source in which the outermost calls are plain. A call that spans lines may get
 * shorter; blank lines after it then make up for that, so that later lines keep their numbers. */
static char *unwrap_once(const char *text) {
    char *plain = NULL;
    size_t size = 0;
    FILE *out = allocated(open_memstream(&plain, &size));
    Span source = {text, text + strlen(text)};
    int owed_breaks = 0;
    const char *at = text;
    while (*at != '\0') {
        const char *end = c_token_end(at);
        MacroCall call;
        if (read_call(at, &call)) {
            owed_breaks += write_call(out, &call, source);
            end = call.whole.end;
        } else if (starts_with(at, "\"bingo.h\"")) {
            fputs("\"bingo_plain.h\"", out);
        } else {
            write_span(out, (Span){at, end});
        }
        for (; *at == '\n' && owed_breaks > 0; owed_breaks--) {
            fputc('\n', out);
        }
        at = end;
    }
    if (fclose(out) != 0) {
        out_of_memory();
    }
    return plain;
}

char *plain_source(const char *source) {
    char *plain = unwrap_once(source);
    for (int nesting = 1; nesting < MAX_NESTING && strstr(plain, "TRACE_"); nesting++) {
        char *plainer = unwrap_once(plain);
        free(plain);
        plain = plainer;
    }
    return plain;
}
