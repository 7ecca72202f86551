#include "cli/commands/commands.h"
#include "cli/load.h"
#include "ui/print/output.h"

static void print_line(const Solver *solver) {
    printf("%s%-18s%s %s%s%s%s\n", style(BOLD), solver->author.solver, style(PLAIN), style(RED),
           solver->author.is_pitfall ? "WRONG: " : "", style(PLAIN), solver->idea);
}

static void print_object(const Solver *solver) {
    printf("  {\"name\": \"%s\", \"file\": \"%s\", \"pitfall\": %s, \"spoils\": ",
           solver->author.solver, solver->author.file,
           solver->author.is_pitfall ? "true" : "false");
    if (solver->correct) {
        print_json_string(solver->correct);
    } else {
        fputs("null", stdout);
    }
    fputs(", \"idea\": ", stdout);
    print_json_string(solver->idea);
    putchar('}');
}

static Status list_solvers(const Arguments *args) {
    if (!option(args, "--json")) {
        for (const Solver *const *solver = SOLVERS; *solver; solver++) {
            print_line(*solver);
        }
        return STATUS_OK;
    }
    puts("{\"solvers\": [");
    for (const Solver *const *solver = SOLVERS; *solver; solver++) {
        print_object(*solver);
        puts(solver[1] ? "," : "");
    }
    puts("]}");
    return STATUS_OK;
}

const Command SOLVERS_COMMAND = {
    .name = "solvers",
    .usage = "[--json]",
    .summary = "List the solver versions and the pitfalls",
    .details = "A pitfall is a version with one slip in it, and is labelled WRONG.\n",
    .examples = "  bingo solvers\n",
    .options = (const Option[]){JSON_OPTION, {0}},
    .run = list_solvers,
};
