#include "ui/text/fault_report.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "trace/plain.h"
#include "ui/print/output.h"

static void print_lines(const SourceFile *file, int line, int context) {
    if (line < 1 || line > file->line_count) {
        return;
    }
    printf("%s:%d\n", file->name, line);
    int last = min_int(line + context, file->line_count);
    for (int at = max_int(line - context, 1); at <= last; at++) {
        SourceLine source = file->lines[at - 1];
        if (at == line) {
            printf("%s>%4d", style(BOLD), at);
        } else {
            printf("%s %4d", style(DIM), at);
        }
        if (source.length > 0) {
            printf(" %.*s", source.length, source.text);
        }
        printf("%s\n", style(PLAIN));
    }
}

void print_step_source(const Recording *recording, int step, int context, SourceForm form) {
    if (step < 1 || step > recording->count) {
        return;
    }
    const Event *event = &recording->events[step - 1];
    SourceFile file = recording_file(recording, event->file);
    if (form == SOURCE_WITH_MACROS || recording_is_program(recording)) {
        print_lines(&file, event->line, context);
        return;
    }
    char *text = plain_source(file.text);
    SourceFile plain = source_file_copy(file.name, text);
    print_lines(&plain, event->line, context);
    source_file_free(&plain);
    free(text);
}

void print_fault_heading(const char *label, const Fault *fault) {
    printf("%s%s: %s%s", style(RED), label, fault_kind_name(fault->kind), style(PLAIN));
    if (fault->blamed) {
        printf(", caused at step %d", fault->step);
    } else if (fault->step > 0) {
        printf(", which shows at step %d", fault->step);
    }
    putchar('\n');
}

void print_fault(const Fault *fault, const Recording *recording, SourceForm form) {
    print_wrapped(fault->story.chars, 0);
    if (fault->line > 0) {
        putchar('\n');
        print_step_source(recording, fault->step, 2, form);
        if (!fault->blamed) {
            puts("This line is where the trouble first appears. Its cause may be elsewhere.");
        }
    }
    if (fault->effect.length > 0) {
        putchar('\n');
        print_wrapped(fault->effect.chars, 0);
    }
}

static json_t *produced_by_json(const Findings *findings, int index) {
    if (index != 0 || findings->produced_by == 0) {
        return json_null();
    }
    const Fault *maker = &findings->faults[findings->produced_by];
    return json_pack("{s:o, s:o, s:i}", "step", json_counted(maker->step), "board",
                     json_counted(maker->board), "turn", maker->turn);
}

json_t *fault_json(const Findings *findings, int index, const Recording *recording,
                   const char *replay) {
    if (index >= findings->count) {
        return json_null();
    }
    const Fault *fault = &findings->faults[index];
    int file = 0;
    if (fault->step > 0) {
        file = recording->events[fault->step - 1].file;
    }
    json_t *object = json_object();
    json_object_set_new(object, "kind", json_string(fault_kind_name(fault->kind)));
    json_object_set_new(object, "pass", json_counted(fault->pass));
    json_object_set_new(object, "turn", json_integer(fault->turn));
    json_object_set_new(object, "board", json_counted(fault->board));
    json_object_set_new(object, "step", json_counted(fault->step));
    json_object_set_new(object, "shown_step", json_counted(fault->shown_step));
    json_object_set_new(object, "file", json_text(recording_file(recording, file).name));
    json_object_set_new(object, "line", json_counted(fault->line));
    json_object_set_new(object, "blamed", json_boolean(fault->blamed));
    json_object_set_new(object, "produced_by", produced_by_json(findings, index));
    json_object_set_new(object, "story", json_text(fault->story.chars));
    json_object_set_new(object, "effect", json_text(fault->effect.chars));
    json_object_set_new(object, "replay", json_text(replay));
    return object;
}
