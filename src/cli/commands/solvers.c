/* bingo solvers: lists the versions and the pitfalls, or prints the source of one. */
#include <stdlib.h>

#include "base/unicode.h"
#include "cli/commands/commands.h"
#include "cli/load.h"
#include "os/file.h"
#include "trace/plain.h"
#include "ui/print/json.h"

static void print_list(void) {
    for (int i = 0; SOLVERS[i]; i++) {
        const Solver *solver = SOLVERS[i];
        printf("%s%-18s%s ", style(BOLD), solver->author.solver, style(PLAIN));
        if (solver->author.is_pitfall) {
            printf("%sWRONG: %s", style(RED), style(PLAIN));
        }
        puts(solver->idea);
    }
}

static void print_list_as_json(void) {
    json_t *list = json_array();
    for (int i = 0; SOLVERS[i]; i++) {
        const Solver *solver = SOLVERS[i];
        json_t *item = json_pack("{s:s, s:s, s:b, s:s?, s:s}", "name", solver->author.solver,
                                 "file", solver->author.file, "pitfall", solver->author.is_pitfall,
                                 "spoils", solver->correct, "idea", solver->idea);
        json_array_append_new(list, item);
    }
    print_json_value(json_pack("{s:o}", "solvers", list));
}

/* The source of a solver of ours, or else of a file, for the caller to free. NULL has complained.
 */
static char *load_source(const char *name) {
    if (solver_find(name) || !file_exists(name)) {
        const Solver *solver = load_solver(name);
        if (solver == NULL) {
            return NULL;
        }
        return string_copy(solver->author.source);
    }
    Text error;
    char *source = file_read(name, &error);
    if (source == NULL) {
        complain("%s", error.chars);
    }
    return source;
}

static Status print_solver_source(const char *name, bool with_macros) {
    char *source = load_source(name);
    if (source == NULL) {
        return STATUS_ERROR;
    }
    if (!with_macros) {
        char *plain = plain_source(source);
        free(source);
        source = plain;
    }
    string_make_harmless(source, "\t\r\n");
    fputs(source, stdout);
    free(source);
    return STATUS_OK;
}

static Status solvers(const Arguments *args) {
    const char *name = option(args, "--source");
    if (name && option(args, "--json")) {
        return complain("--source prints C, and does not go with --json");
    }
    if (name) {
        return print_solver_source(name, option(args, "--macros") != NULL);
    }
    if (option(args, "--macros")) {
        return complain("--macros goes with --source S");
    }
    if (option(args, "--json")) {
        print_list_as_json();
    } else {
        print_list();
    }
    return STATUS_OK;
}

const Command SOLVERS_COMMAND = {
    .name = "solvers",
    .usage = "[--source S [--macros]] [--json]",
    .summary = "List the solver versions and the pitfalls",
    .details = "A pitfall is a version with one mistake in it, and is labelled WRONG.\n",
    .examples = "  bingo solvers\n"
                "  bingo solvers --source stray-break\n",
    .options =
        (const Option[]){
            {"--source", "S", "print a solver, by name or file, as plain C", false},
            {"--macros", NULL, "leave its TRACE_ macros in", false},
            JSON_OPTION,
            {0},
        },
    .run = solvers,
};
