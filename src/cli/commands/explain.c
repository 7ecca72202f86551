#include "cli/commands/commands.h"
#include "cli/commands/runs.h"
#include "cli/load.h"
#include "ui/print/output.h"
#include "ui/text/fault_report.h"

/* The command that opens the replay at the step that caused the fault. */
static void replay_command(const Arguments *args, const Recording *run, const Fault *fault,
                           Text *command) {
    text_clear(command);
    add_shell_word(command, args->program);
    add_shell_word(command, "replay");
    add_shell_word(command, args->operands[0]);
    if (option(args, "--draws")) {
        add_shell_word(command, "--draws");
        add_shell_word(command, option(args, "--draws"));
    }
    if (run->run > 0) {
        text_add(command, " --run %d", run->run);
    } else {
        text_add(command, " --run %s", run->author.solver);
    }
    text_add(command, " --step %d", fault->step);
}

static void print_json(const Recording *run, const Fault *fault, const char *command) {
    print_json_run_name(run);
    fputs("\"fault\": ", stdout);
    print_json_fault(fault, run, command);
    puts("}");
}

static void print_plain(const Recording *run, const Fault *fault, const char *command) {
    print_run_name(run);
    if (fault->kind == FAULT_NONE) {
        printf("%sNo fault.%s\n\n", style(GREEN), style(PLAIN));
        print_fault(fault, run);
        return;
    }
    printf("%sFirst fault: %s%s, caused at step %d\n\n", style(RED), fault_kind_name(fault->kind),
           style(PLAIN), fault->step);
    print_fault(fault, run);
    printf("\nWatch it happen:\n  ");
    print_harmless(command);
    putchar('\n');
}

static Status judge(const Arguments *args, const Runs *runs) {
    Fault fault;
    if (!referee_judge(&runs->game, &runs->run, &fault)) {
        return complain("out of memory");
    }
    Text command;
    replay_command(args, &runs->run, &fault, &command);
    (option(args, "--json") ? print_json : print_plain)(&runs->run, &fault, command.chars);
    return fault.kind == FAULT_NONE ? STATUS_OK : STATUS_NO;
}

static Status explain(const Arguments *args) {
    Runs runs;
    Status status = runs_load(&runs, args) ? judge(args, &runs) : STATUS_ERROR;
    runs_free(&runs);
    return status;
}

const Command EXPLAIN_COMMAND = {
    .name = "explain",
    .usage = "DB-OR-GAME [--run R]",
    .summary = "Find where a run first breaks the rules, and the line that did it",
    .details = "The referee goes by the run's events alone. It exits with 1 if it finds a fault.\n"
               "Given a game file, it first plays it with the solver R (default: for-loop).\n",
    .examples = "  bingo explain game.db --run 2\n"
                "  bingo explain traces/classroom.txt --run skip-after-remove\n",
    .options = (const Option[]){RUN_OPTION, JSON_OPTION, DRAWS_OPTION, MAX_EVENTS_OPTION, {0}},
    .min_operands = 1,
    .max_operands = 1,
    .run = explain,
};
