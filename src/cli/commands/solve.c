/* bingo solve: finds the first and the last winner, the Nth, or all. */
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/load.h"
#include "cli/solution.h"

static bool load_reader(const Arguments *args, Reader *reader) {
    const char *name = option(args, "--reader");
    *reader = reader_fastest();
    if (name == NULL) {
        return true;
    }
    if (option(args, "--solver")) {
        complain("--reader does not go with --solver, which always uses the plain parser");
        return false;
    }
    Suggestion suggestion = {.typed = name};
    for (Reader known = READER_PLAIN; known <= reader_fastest(); known++) {
        if (strcmp(name, reader_name(known)) == 0) {
            *reader = known;
            return true;
        }
        suggestion_consider(&suggestion, reader_name(known));
    }
    complain_unknown(&suggestion, "reader", "try plain, swar or, on a processor with it, avx2");
    return false;
}

static bool load_request(const Arguments *args, SolveRequest *request) {
    long long nth = 0;
    if (!option_number(args, "--nth", 1, INT_MAX, &nth)) {
        return false;
    }
    *request = (SolveRequest){
        .nth = (int)nth, .all = option(args, "--all"), .json = option(args, "--json")};
    if (option(args, "--solver")) {
        request->solver = load_solver(option(args, "--solver"));
        return request->solver != NULL;
    }
    return true;
}

static void remark_on_losers(const Solution *solution) {
    const Standings *standings = &solution->standings;
    int losers = standings->board_count - solution->winner_count;
    if (losers != standings->never_won) {
        remark("%d of %d board%s never won in this run; by the rules it is %d.", losers,
               standings->board_count, plural(standings->board_count), standings->never_won);
    } else if (losers > 0) {
        remark("%d of %d board%s never won.", losers, standings->board_count,
               plural(standings->board_count));
    }
}

/* Says what the answer leaves unsaid, and whether it is a yes. */
static Status conclude(const Solution *solution) {
    const SolveRequest *request = &solution->request;
    const Outcome *outcome = &solution->outcome;
    if (outcome->halt != HALT_NONE) {
        const Author *author = &request->solver->author;
        remark("%s was halted at %s:%d: it %s.", author->solver, author->file, outcome->halt_line,
               halt_reason(outcome->halt));
    }
    remark_on_losers(solution);
    if (solution->lacks_nth) {
        remark("The board is not shown, because the game could not be read a second time.");
    }
    if (request->nth > solution->winner_count) {
        remark("There is no winner %d: %d board%s won.", request->nth, solution->winner_count,
               plural(solution->winner_count));
        return STATUS_NO;
    }
    bool answered = solution->first.winner.board && solution->last.winner.board;
    if (!answered || outcome->halt != HALT_NONE) {
        return STATUS_NO;
    }
    return STATUS_OK;
}

static Status solve_game(const Arguments *args) {
    SolveRequest request;
    Reader reader;
    if (!load_reader(args, &reader) || !load_request(args, &request)) {
        return STATUS_ERROR;
    }
    Solution solution;
    Status status = STATUS_ERROR;
    if (solution_find(&solution, request, reader, args)) {
        print_solution(&solution);
        status = conclude(&solution);
    }
    solution_free(&solution);
    return status;
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .usage = "GAME [--solver S] [--nth N] [--all]",
    .summary = "Find the first and the last winner, the Nth, or all in order",
    .details = "GAME is a file, or - for standard input. Winners are ordered by turn, then by\n"
               "place in the file. Marked numbers are shown in [ ]; rows and columns count\n"
               "from 0. Without --solver, the closed form is worked out as the file is read.\n"
               "It exits with 1 if there is no such winner, or if the solver had to be halted.\n",
    .examples = "  bingo solve input.txt\n"
                "  bingo solve input.txt --solver stray-break --all\n"
                "  bingo generate --boards 1000000 | bingo solve - --nth 500\n",
    .options =
        (const Option[]){{"--solver", "S", "play with this version or pitfall", false},
                         {"--nth", "N", "show the Nth winner, counted from 1", false},
                         {"--all", NULL, "list every winner in order", false},
                         DRAWS_OPTION,
                         JSON_OPTION,
                         {"--reader", "R", "plain, swar or avx2 (default: the fastest)", false},
                         {0}},
    .min_operands = 1,
    .max_operands = 1,
    .run = solve_game,
};
