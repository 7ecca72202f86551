#include "cli/commands/commands.h"
#include "cli/load.h"
#include "cli/runs.h"
#include "ui/print/output.h"
#include "ui/text/fault_report.h"
#include "ui/text/run_name.h"

/* The command that opens the replay at a fault's step. */
static Text replay_command(const Arguments *args, const Recording *run, const Fault *fault) {
    Text command = {0};
    add_shell_word(&command, args->program);
    add_shell_word(&command, "replay");
    add_shell_word(&command, args->operands[0]);
    if (option(args, "--draws")) {
        add_shell_word(&command, "--draws");
        add_shell_word(&command, option(args, "--draws"));
    }
    if (run->run > 0) {
        text_add(&command, " --run %d", run->run);
    } else {
        text_add(&command, " --run %s", run->author.solver);
    }
    text_add(&command, " --step %d", fault->step);
    return command;
}

static json_t *one_fault_json(const Arguments *args, const Recording *run, const Findings *findings,
                              int index) {
    if (index >= findings->count) {
        return json_null();
    }
    Text command = replay_command(args, run, &findings->faults[index]);
    return fault_json(findings, index, run, command.chars);
}

static void print_as_json(const Arguments *args, const Recording *run, const Findings *findings) {
    json_t *object = run_name_json(run);
    json_object_set_new(object, "fault", one_fault_json(args, run, findings, 0));
    json_object_set_new(object, "fault_count", json_integer(findings->count + findings->unlisted));
    json_object_set_new(object, "summary", json_text(findings->summary.chars));
    if (recording_is_program(run)) {
        json_object_set_new(object, "recognised", json_boolean(findings->recognised));
    }
    if (option(args, "--all")) {
        json_t *faults = json_array();
        for (int k = 0; k < findings->count; k++) {
            json_array_append_new(faults, one_fault_json(args, run, findings, k));
        }
        json_object_set_new(object, "faults", faults);
    }
    print_json_value(object);
}

static void print_later_faults(const Recording *run, const Findings *findings, SourceForm form) {
    for (int k = 1; k < findings->count; k++) {
        Text label;
        text_set(&label, "Fault %d", k + 1);
        print_fault_heading(label.chars, &findings->faults[k]);
        print_wrapped(findings->faults[k].story.chars, 0);
        print_step_source(run, findings->faults[k].step, 0, form);
        putchar('\n');
    }
    if (findings->unlisted > 0) {
        printf("And %d more.\n\n", findings->unlisted);
    }
}

static void print_as_text(const Arguments *args, const Runs *runs, const Findings *findings) {
    const Recording *run = &runs->run;
    print_run_name(run);
    if (!runs->store) {
        Text note;
        text_set(&note, "%s is a game, so the kit played it with its own solver, %s.",
                 runs->title.chars, run->author.solver);
        if (!option(args, "--run")) {
            text_add(&note,
                     " This says nothing about your code: for that, use \"bingo check FILE.c "
                     "--game GAME\".");
        }
        print_wrapped(note.chars, 0);
    }
    if (findings->count == 0) {
        const char *verdict = "No fault.";
        if (recording_is_program(run)) {
            verdict = "No fault found.";
        }
        printf("%s%s%s\n\n", style(GREEN), verdict, style(PLAIN));
        print_wrapped(findings->summary.chars, 0);
        return;
    }
    SourceForm form = SOURCE_PLAIN;
    if (option(args, "--macros")) {
        form = SOURCE_WITH_MACROS;
    }
    print_fault_heading("First fault", &findings->faults[0]);
    putchar('\n');
    print_fault(&findings->faults[0], run, form);
    putchar('\n');
    if (option(args, "--all")) {
        print_later_faults(run, findings, form);
    } else if (findings->count > 1) {
        puts("Add --all to list every fault.\n");
    }
    printf("Watch it happen:\n  ");
    print_harmless(replay_command(args, run, &findings->faults[0]).chars);
    putchar('\n');
}

static Status explain(const Arguments *args) {
    Runs runs;
    Status status = STATUS_ERROR;
    if (runs_load(&runs, args)) {
        Findings findings;
        referee_find_all(&runs.game, &runs.run, &findings);
        if (option(args, "--json")) {
            print_as_json(args, &runs.run, &findings);
        } else {
            print_as_text(args, &runs, &findings);
        }
        status = STATUS_OK;
        if (findings.count > 0) {
            status = STATUS_NO;
        }
        findings_free(&findings);
    }
    runs_free(&runs);
    return status;
}

const Command EXPLAIN_COMMAND = {
    .name = "explain",
    .usage = "DB-OR-GAME [--run R] [--all]",
    .summary = "Find where a run first breaks the rules, and the line that did it",
    .details = "The run may be a solver's or a C program's. A line is blamed only on evidence;\n"
               "otherwise it is shown as the place where the trouble first appears. It exits\n"
               "with 1 if it finds a fault. Given a game file, it first plays it with the kit's\n"
               "solver R (default: for-loop).\n",
    .examples = "  bingo explain game.db --run 2\n"
                "  bingo explain traces/classroom.txt --run skip-after-remove\n",
    .options = (const Option[]){RUN_OPTION,
                                {"--all", NULL, "list every fault, and not only the first", false},
                                {"--macros", NULL, "show a solver's TRACE_ macros", false},
                                JSON_OPTION,
                                DRAWS_OPTION,
                                MAX_EVENTS_OPTION,
                                {0}},
    .min_operands = 1,
    .max_operands = 1,
    .run = explain,
};
