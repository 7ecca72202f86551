#include "ui/text/run_summary.h"

#include <string.h>

#include "base/minmax.h"
#include "ui/print/output.h"
#include "ui/text/fault_report.h"

/* What is said of a run stands below its name, after "Run 1: ". */
enum { INDENT = 7 };

static bool is_program(const RunSummary *run) {
    return run->recording && recording_is_program(run->recording);
}

/* Only a learner's run has a line and a note to tell. */
static int halt_line(const RunSummary *run) {
    if (!run->recording || run->halt == HALT_NONE) {
        return 0;
    }
    return run->recording->events[run->steps - 1].line;
}

static const char *halt_note(const RunSummary *run) {
    if (run->recording) {
        return run->recording->note;
    }
    return NULL;
}

static void print_halt(const RunSummary *run) {
    Text text;
    text_set(&text, "Halted: it %s", halt_reason(run->halt));
    if (halt_line(run) > 0) {
        text_add(&text, ", at line %d", halt_line(run));
        int file = run->recording->events[run->steps - 1].file;
        if (file != 0) {
            text_add(&text, " of %s", recording_file(run->recording, file).name);
        }
    }
    if (halt_note(run)) {
        text_add(&text, ": %s", halt_note(run));
    }
    text_add(&text, ".");
    fputs(style(YELLOW), stdout);
    print_wrapped(text.chars, INDENT);
    fputs(style(PLAIN), stdout);
}

static void print_score(const char *part, Winner winner) {
    if (winner.board) {
        printf(", %s %lld", part, winner.score);
    } else {
        printf(", %s none", part);
    }
}

static void print_program_notes(const RunSummary *run) {
    const Recording *recording = run->recording;
    const Memory *memory = recording->memory;
    for (int i = 0; i < memory->remark_count; i++) {
        if (memory->remarks[i].kind == REMARK_LEAK) {
            print_wrapped(memory->remarks[i].text, INDENT);
        }
    }
    const Findings *findings = &recording->findings;
    if (run->halt == HALT_FAULT) {
        putchar('\n');
        print_fault_heading("Stopped at a fault", &findings->faults[0]);
        print_fault(&findings->faults[0], recording, SOURCE_PLAIN);
    } else if (memory->has_game && !findings->recognised && findings->summary.length > 0) {
        print_wrapped(findings->summary.chars, INDENT);
    }
}

static void print_summary(const RunSummary *run, int name_width) {
    const char *name = run->author->solver;
    printf("Run %d: %s", run->run, style(BOLD));
    print_harmless(name);
    printf("%s%*s %7d step%s", style(PLAIN), name_width - (int)strlen(name), "", run->steps,
           plural(run->steps));
    if (!is_program(run)) {
        print_score("first", run->first);
        print_score("last", run->last);
    } else if (run->recording->memory->exit_status != 0) {
        printf(", exit status %d", run->recording->memory->exit_status);
    }
    if (run->author->is_pitfall) {
        printf("  %sWRONG on purpose%s", style(RED), style(PLAIN));
    }
    putchar('\n');
    if (run->halt != HALT_NONE && run->halt != HALT_FAULT) {
        print_halt(run);
    }
    if (is_program(run)) {
        print_program_notes(run);
    }
}

void print_run_summaries(const RunSummary *runs, int count) {
    int name_width = 0;
    for (int i = 0; i < count; i++) {
        name_width = max_int(name_width, (int)strlen(runs[i].author->solver));
    }
    for (int i = 0; i < count; i++) {
        print_summary(&runs[i], name_width);
    }
}

static void add_program_keys(json_t *object, const RunSummary *run) {
    const Memory *memory = run->recording->memory;
    json_t *remarks = json_array();
    for (int i = 0; i < memory->remark_count; i++) {
        json_array_append_new(remarks, json_text(memory->remarks[i].text));
    }
    json_t *status = json_null();
    if (run->halt == HALT_NONE) {
        status = json_integer(memory->exit_status);
    }
    json_object_set_new(object, "exit_status", status);
    json_object_set_new(object, "fault",
                        fault_json(&run->recording->findings, 0, run->recording, NULL));
    json_object_set_new(object, "remarks", remarks);
}

static json_t *summary_json(const RunSummary *run) {
    const char *status = "finished";
    const char *reason = NULL;
    if (run->halt != HALT_NONE) {
        status = "halted";
        reason = halt_reason(run->halt);
    }
    json_t *object = json_pack("{s:i, s:o, s:b, s:s, s:o}", "run", run->run, "solver",
                               json_text(run->author->solver), "pitfall", run->author->is_pitfall,
                               "status", status, "reason", json_text(reason));
    if (halt_line(run) > 0) {
        json_object_set_new(object, "line", json_integer(halt_line(run)));
    }
    if (halt_note(run)) {
        json_object_set_new(object, "note", json_text(halt_note(run)));
    }
    json_object_set_new(object, "steps", json_integer(run->steps));
    json_object_set_new(object, "first", json_winner(run->first));
    json_object_set_new(object, "last", json_winner(run->last));
    if (is_program(run)) {
        add_program_keys(object, run);
    }
    return object;
}

void print_run_summaries_json(const RunSummary *runs, int count, const char *database) {
    JsonList list = json_list_begin(json_pack("{s:o}", "database", json_text(database)), "runs");
    for (int i = 0; i < count; i++) {
        json_list_add(&list, summary_json(&runs[i]));
    }
    json_list_end(&list);
}
