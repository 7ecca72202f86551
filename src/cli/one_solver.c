/* The main of a program that holds one solver: a game goes in, and two answers come out. The
 * build links it with each solver in turn, so SOLVERS[0] is the only one there is. */
#include "cli/load.h"
#include "cli/record.h"
#include "ui/print/output.h"

static void print_answer(int part, Winner winner) {
    if (winner.board) {
        printf("Part %d: %lld\n", part, winner.score);
    } else {
        printf("Part %d: no winner\n", part);
    }
}

static Status play(const Arguments *args, const Solver *solver, const Game *game) {
    Outcome outcome;
    run_solver(solver->solve, game, NULL, &outcome);
    outcome_free(&outcome);
    Text error;
    if (!solver_played(solver, &outcome, &error)) {
        return complain("%s", error.chars);
    }
    const char *path = option(args, "-o");
    Entry entry = {.solver = solver};
    if (path && !record_runs(args, path, game, &entry, 1)) {
        return STATUS_ERROR;
    }
    if (solver->author.is_pitfall) {
        remark("%s is WRONG on purpose: it is %s with a mistake.", solver->author.solver,
               solver->correct);
    }
    print_answer(1, outcome.first);
    print_answer(2, outcome.last);
    if (outcome.halt != HALT_NONE) {
        Text reason;
        text_set(&reason, "%s", halt_reason(outcome.halt));
        if (outcome.note.length > 0) {
            text_add(&reason, ": %s", outcome.note.chars);
        }
        remark("%s:%d: halted: it %s.", solver->author.file, outcome.halt_line, reason.chars);
    }
    if (path) {
        remark("Stored in %s as run %d.", path, entry.run);
    }
    bool answered = outcome.halt == HALT_NONE && outcome.first.board && outcome.last.board;
    if (!answered) {
        return STATUS_NO;
    }
    return STATUS_OK;
}

static Status run(const Arguments *args) {
    if (!option(args, "-o") && (option(args, "--replace") || option(args, "--max-events"))) {
        return complain("--replace and --max-events go with -o DB, which records the run");
    }
    Game game;
    if (!load_game(args, args->operands[0], &game)) {
        return STATUS_ERROR;
    }
    Status status = play(args, SOLVERS[0], &game);
    game_free(&game);
    return status;
}

int main(int argc, char **argv) {
    const char *name = SOLVERS[0]->author.solver;
    Text examples;
    text_set(&examples, "  %s traces/classroom.txt\n  %s input.txt -o game.db\n", name, name);
    const char *details = NULL;
    if (SOLVERS[0]->author.is_pitfall) {
        details = "This version is WRONG on purpose.\n";
    }
    const Command command = {
        .usage = "GAME [--draws FILE] [-o DB]",
        .summary = SOLVERS[0]->idea,
        .details = details,
        .examples = examples.chars,
        .options = (const Option[]){DRAWS_OPTION,
                                    {"-o", "DB", "also add the run to this trace database", false},
                                    REPLACE_OPTION,
                                    MAX_EVENTS_OPTION,
                                    {0}},
        .min_operands = 1,
        .max_operands = 1,
        .run = run,
    };
    return (int)output_finish(command_run(&command, argv[0], argc - 1, argv + 1));
}
