/* bingo trace: records solvers and programs, and adds their runs to a trace database. */
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "cli/commands/commands.h"
#include "cli/load.h"
#include "cli/record.h"
#include "cli/source.h"
#include "learner/c_program.h"
#include "os/file.h"
#include "store/store.h"
#include "ui/text/run_summary.h"

enum { DEFAULT_COUNT = 4, WIDEST_BITMASK = 8 };

static const char *const DEFAULT_SOLVERS[DEFAULT_COUNT] = {"for-loop", "index-removal", "flag",
                                                           "bitmask"};

/* The runs to store, in order. There is room for one an option, or for the default ones. */
typedef struct {
    Entry *entries;
    Recording *recordings; /* Beside each entry: the run of a learner's file, or zeros. */
    int count;
} TracePlan;

static bool is_program(const Given *given) {
    return strcmp(given->name, "--source") == 0 && c_program_is_at(given->value);
}

static bool is_solver(const Given *given) {
    if (strcmp(given->name, "--source") == 0) {
        return !is_program(given);
    }
    return strcmp(given->name, "--solver") == 0;
}

/* The value of the first option of a sort, or NULL. */
static const char *find_given(const Arguments *args, bool (*is_wanted)(const Given *)) {
    for (int i = 0; i < args->option_count; i++) {
        if (is_wanted(&args->options[i])) {
            return args->options[i].value;
        }
    }
    return NULL;
}

static bool plan_solver(TracePlan *plan, const char *name) {
    const Solver *solver = load_solver(name);
    plan->entries[plan->count] = (Entry){.solver = solver};
    plan->count++;
    return solver != NULL;
}

static bool plan_source(TracePlan *plan, const Arguments *args, const char *path,
                        const Game *game) {
    Recording *recording = &plan->recordings[plan->count];
    plan->entries[plan->count] = (Entry){.recording = recording};
    plan->count++;
    if (c_program_is_at(path)) {
        return source_record_program(args, path, game, recording);
    }
    return source_record_solver(args, path, game, recording);
}

static bool plan_runs(TracePlan *plan, const Arguments *args, const Game *game) {
    for (const Given *given = args->options; given < args->options + args->option_count; given++) {
        if (strcmp(given->name, "--solver") == 0 && !plan_solver(plan, given->value)) {
            return false;
        }
        if (strcmp(given->name, "--source") == 0 && !plan_source(plan, args, given->value, game)) {
            return false;
        }
    }
    if (plan->count > 0) {
        return true;
    }
    for (int i = 0; i < DEFAULT_COUNT; i++) {
        if (strcmp(DEFAULT_SOLVERS[i], "bitmask") == 0 && game && game->side > WIDEST_BITMASK) {
            remark("Left bitmask out: its word of 64 bits holds a board of at most 8x8.");
        } else if (!plan_solver(plan, DEFAULT_SOLVERS[i])) {
            return false;
        }
    }
    return true;
}

/* traces/NAME.db if there is such a folder, or else NAME.db, for a file such as NAME.txt. */
static Text default_path(const char *named_after) {
    Path real;
    if (path_is_folder(named_after) && realpath(named_after, real.chars)) {
        named_after = real.chars;
    }
    const char *name = file_name(named_after);
    if (strcmp(named_after, "-") == 0) {
        name = "game";
    }
    const char *dot = strrchr(name, '.');
    int length = (int)strlen(name);
    if (dot && dot > name) {
        length = (int)(dot - name);
    }
    Text path = {0};
    if (path_is_folder("traces")) {
        text_set(&path, "traces/");
    } else if (name[0] == '-') {
        text_set(&path, "./");
    }
    text_add(&path, "%.*s.db", length, name);
    return path;
}

static void suggest(const Arguments *args, const char *verb, const char *path, int run) {
    Text command = {0};
    add_shell_word(&command, args->program);
    add_shell_word(&command, verb);
    add_shell_word(&command, path);
    if (run > 0) {
        text_add(&command, " --run %d", run);
    }
    remark("  %s", command.chars);
}

static bool may_have_fault(const Entry *entry) {
    if (entry->recording && recording_is_program(entry->recording)) {
        return entry->recording->findings.count > 0;
    }
    return entry->recording || entry_author(entry)->is_pitfall;
}

/* Points at the first run that may hold a fault, or else at the first of all. */
static void suggest_next(const Arguments *args, const TracePlan *plan, const char *path) {
    int run = plan->entries[0].run;
    fflush(stdout);
    remark("Stored in %s. Next, try:", path);
    for (int i = 0; i < plan->count; i++) {
        if (may_have_fault(&plan->entries[i])) {
            run = plan->entries[i].run;
            suggest(args, "explain", path, run);
            break;
        }
    }
    suggest(args, "replay", path, run);
    suggest(args, "query", path, 0);
}

static void present(const Arguments *args, const TracePlan *plan, const char *path) {
    RunSummary *runs = allocate((size_t)plan->count, sizeof *runs);
    for (int i = 0; i < plan->count; i++) {
        const Entry *entry = &plan->entries[i];
        runs[i] = (RunSummary){.run = entry->run,
                               .author = entry_author(entry),
                               .recording = entry->recording,
                               .steps = entry->steps,
                               .halt = entry->halt,
                               .first = entry->first,
                               .last = entry->last};
    }
    if (option(args, "--json")) {
        print_run_summaries_json(runs, plan->count, path);
    } else {
        print_run_summaries(runs, plan->count);
        suggest_next(args, plan, path);
    }
    free(runs);
}

/* `game` is NULL if there is none, and then every run is a program's. */
static Status record_all(const Arguments *args, const Game *game, const char *named_after) {
    Text fallback = default_path(named_after);
    const char *path = option(args, "-o");
    if (path == NULL) {
        path = fallback.chars;
    }
    size_t room = (size_t)args->option_count + DEFAULT_COUNT;
    TracePlan plan = {allocate(room, sizeof(Entry)), allocate(room, sizeof(Recording)), 0};
    const Game no_game = {0};
    const Game *stored_game = &no_game;
    if (game) {
        stored_game = game;
    }
    Status status = STATUS_ERROR;
    if (plan_runs(&plan, args, game) &&
        record_runs(args, path, stored_game, plan.entries, plan.count)) {
        present(args, &plan, path);
        status = STATUS_OK;
    }
    for (int i = 0; i < plan.count; i++) {
        recording_free(&plan.recordings[i]);
    }
    free(plan.recordings);
    free(plan.entries);
    return status;
}

static Status trace_game(const Arguments *args, const char *path) {
    if (store_is_database(path)) {
        return complain("%s is a database, not a game file; -o names the database to write", path);
    }
    if (path_has_ending(path, ".c") && c_program_is_at(path)) {
        return complain("%s is a program, not a game file; put --source before it", path);
    }
    Game game;
    if (!load_game(args, path, &game)) {
        return STATUS_ERROR;
    }
    Status status = record_all(args, &game, path);
    game_free(&game);
    return status;
}

static Status trace(const Arguments *args) {
    const char *program = find_given(args, is_program);
    int games = args->operand_count;
    if (program && args->dashes_at >= 0) {
        games = args->dashes_at; /* The rest are the program's arguments. */
    }
    if (games > 1) {
        return complain("one game is enough, and '%s' would be a second; a program's arguments go "
                        "after --",
                        args->operands[1]);
    }
    if (option(args, "--input") && (!program || games == 0)) {
        return complain("--input says where a program looks for the game, so it needs both");
    }
    if (games == 1) {
        return trace_game(args, args->operands[0]);
    }
    const char *solver = find_given(args, is_solver);
    if (solver && option(args, "--source") && !option(args, "--solver") && !file_exists(solver)) {
        return complain("cannot read %s: No such file or directory", solver);
    }
    if (!program || solver || option(args, "--draws")) {
        return complain("a game is missing: only a program with a main() is recorded without one\n"
                        "Usage: %s trace %s",
                        args->program, TRACE_COMMAND.usage);
    }
    return record_all(args, NULL, program);
}

const Command TRACE_COMMAND = {
    .name = "trace",
    .usage = "[GAME] [--solver S]... [--source FILE.c|DIR]... [-o DB] [-- ARG...]",
    .summary = "Record every step of a C program, or of some solvers, in a database",
    .details = "--source records your own C, unchanged, line by line, with its variables. It\n"
               "runs with your rights, in a copy of its files. It gets GAME on standard input,\n"
               "as input.txt and for an ARG of {}; without GAME it reads your standard input.\n"
               "A file that defines solve() in place of main() is recorded as a solver.\n"
               "Each --source and --solver adds one run, in the order given. Without any, the\n"
               "four playing versions do: for-loop, index-removal, flag and bitmask. A database\n"
               "holds one game. Either all the runs are stored, or the file stays as it was.\n",
    .examples = "  bingo trace input.txt --source day4.c -o mine.db\n"
                "  bingo trace --source hello.c\n"
                "  bingo trace traces/classroom.txt\n"
                "  bingo trace input.txt --solver flag --solver no-reset -o game.db --replace\n",
    .options =
        (const Option[]){
            {"--source", "FILE.c", "record your own file or folder; may be given again", true},
            {"--input", "PATH", "offer your program the game here too; may be given again", true},
            {"--solver", "S", "record this solver; may be given again", true},
            {"-o", "DB", "the database (default: traces/NAME.db, or else NAME.db)", false},
            REPLACE_OPTION,
            DRAWS_OPTION,
            {"--max-events", "N", "allow N steps (default: 20000000; a program, 5000000)", false},
            {"--timeout", "N", "allow your own code N seconds", false},
            JSON_OPTION,
            {0}},
    .min_operands = 0,
    .max_operands = INT_MAX,
    .run = trace,
};
