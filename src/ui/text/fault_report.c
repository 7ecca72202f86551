#include "ui/text/fault_report.h"

#include "ui/print/output.h"

void print_source(const Recording *recording, int line, int context) {
    if (line < 1 || line > recording->line_count) {
        return;
    }
    printf("%s:%d\n", recording->author.file, line);
    int from = line > context ? line - context : 1;
    for (int at = from; at <= line + context && at <= recording->line_count; at++) {
        SourceLine source = recording_line(recording, at);
        printf("%s%c%4d%s%.*s%s\n", style(at == line ? BOLD : DIM), at == line ? '>' : ' ', at,
               source.length > 0 ? " " : "", source.length, source.text, style(PLAIN));
    }
}

void print_fault(const Fault *fault, const Recording *recording) {
    print_wrapped(fault->story.chars, 0);
    if (fault->kind == FAULT_NONE) {
        return;
    }
    putchar('\n');
    if (fault->line > 0 && fault->line <= recording->line_count) {
        print_source(recording, fault->line, 2);
        putchar('\n');
    }
    print_wrapped(fault->effect.chars, 0);
}

/* A turn, board or line that does not apply is null. */
static void print_json_count(const char *key, int value) {
    printf(value > 0 ? ", \"%s\": %d" : ", \"%s\": null", key, value);
}

static void print_json_text(const char *key, const char *value) {
    printf(", \"%s\": ", key);
    print_json_string(value);
}

void print_json_fault(const Fault *fault, const Recording *recording, const char *command) {
    if (fault->kind == FAULT_NONE) {
        fputs("null", stdout);
        return;
    }
    printf("{\"kind\": \"%s\"", fault_kind_name(fault->kind));
    print_json_count("pass", fault->pass);
    printf(", \"turn\": %d", fault->turn);
    print_json_count("board", fault->board);
    print_json_count("step", fault->step);
    print_json_count("shown_step", fault->shown_step);
    print_json_text("file", recording->author.file);
    print_json_count("line", fault->line);
    print_json_text("story", fault->story.chars);
    print_json_text("effect", fault->effect.chars);
    print_json_text("replay", command);
    putchar('}');
}
