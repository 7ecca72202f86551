/* bingo: finds the command that the first word names, and runs it. */
#include <string.h>

#include "base/suggest.h"
#include "cli/commands/commands.h"
#include "ui/print/output.h"

static const Command *const COMMANDS[] = {
    &SOLVE_COMMAND,
    &TRACE_COMMAND,
    &QUERY_COMMAND,
    &REPLAY_COMMAND,
    &EXPLAIN_COMMAND,
    &LEARN_COMMAND,
    &CHECK_COMMAND,
    &DIAGNOSE_COMMAND,
    &GRADE_COMMAND,
    &GENERATE_COMMAND,
    &WORKSHEET_COMMAND,
    &SOLVERS_COMMAND,
    NULL,
};

static Status print_overview(void) {
    printf("Play bingo with several solvers, record every step, and see where a run goes wrong.\n"
           "\n%sUsage:%s bingo COMMAND [ARGUMENTS]\n\n%sCommands:%s\n",
           style(BOLD), style(PLAIN), style(BOLD), style(PLAIN));
    for (const Command *const *command = COMMANDS; *command; command++) {
        printf("  %-9s %s\n", (*command)->name, (*command)->summary);
    }
    printf("\n%sExamples:%s\n"
           "  bingo check day4.c\n"
           "  bingo generate --boards 4 > game.txt\n"
           "  bingo trace game.txt --solver stray-break -o game.db\n"
           "  bingo replay game.db\n"
           "\n'bingo COMMAND --help' tells more, and 'bingo --version' gives the version.\n",
           style(BOLD), style(PLAIN));
    return STATUS_OK;
}

static Status dispatch(const char *program, const char *name, int count, char **words) {
    Suggestion suggestion = {.typed = name};
    for (const Command *const *command = COMMANDS; *command; command++) {
        if (strcmp((*command)->name, name) == 0) {
            return command_run(*command, program, count, words);
        }
        suggestion_consider(&suggestion, (*command)->name);
    }
    suggestion_consider(&suggestion, "--help");
    suggestion_consider(&suggestion, "--version");
    return complain_unknown(&suggestion, "command", "'bingo --help' lists the commands");
}

static Status run(int count, char **words) {
    if (count < 2) {
        return complain("a command is missing; 'bingo --help' lists the commands");
    }
    const char *name = words[1];
    if (strcmp(name, "--version") == 0) {
        puts("bingo " BINGO_VERSION);
        return STATUS_OK;
    }
    if (strcmp(name, "help") == 0 || strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0) {
        if (count == 2) {
            return print_overview();
        }
        char *help[] = {"--help"};
        return dispatch(words[0], words[2], 1, help);
    }
    return dispatch(words[0], name, count - 2, words + 2);
}

int main(int argc, char **argv) {
    return (int)output_finish(run(argc, argv));
}
