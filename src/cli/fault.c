#include "cli/fault.h"

#include "cli/output.h"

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
