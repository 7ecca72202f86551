/* bingo trace: plays a game with some solvers, and adds their runs to a trace database. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/commands/commands.h"
#include "cli/commands/source.h"
#include "cli/load.h"
#include "cli/record.h"
#include "store/store.h"
#include "ui/print/output.h"

enum { DEFAULT_COUNT = 4, WIDEST_BITMASK = 8 };

static const char *const DEFAULT_SOLVERS[DEFAULT_COUNT] = {"for-loop", "index-removal", "flag",
                                                           "bitmask"};

/* The runs to store, in order. There is room for one an option, or for the default ones. */
typedef struct {
    Entry *entries;
    Recording *recordings; /* Beside each entry: the run of a learner's file, or zeros. */
    int count;
} Plan;

static bool plan_solver(Plan *plan, const char *name) {
    const Solver *solver = load_solver(name);
    plan->entries[plan->count++] = (Entry){.solver = solver};
    return solver != NULL;
}

static bool plan_source(Plan *plan, const Arguments *args, const char *path, const Game *game) {
    Recording *recording = &plan->recordings[plan->count];
    plan->entries[plan->count++] = (Entry){.recording = recording};
    return source_record(args, path, game, recording);
}

static bool plan_runs(Plan *plan, const Arguments *args, const Game *game) {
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
        if (strcmp(DEFAULT_SOLVERS[i], "bitmask") == 0 && game->side > WIDEST_BITMASK) {
            remark("Left bitmask out: its word of 64 bits holds a board of at most 8x8.");
        } else if (!plan_solver(plan, DEFAULT_SOLVERS[i])) {
            return false;
        }
    }
    return true;
}

/* traces/NAME.db if there is such a folder, or else NAME.db, for a game file NAME.txt. */
static const char *default_path(const char *game_path, Text *path) {
    const char *slash = strrchr(game_path, '/');
    const char *name = slash ? slash + 1 : strcmp(game_path, "-") == 0 ? "game" : game_path;
    const char *dot = strrchr(name, '.');
    int length = dot && dot > name ? (int)(dot - name) : (int)strlen(name);
    struct stat facts;
    bool has_folder = stat("traces", &facts) == 0 && S_ISDIR(facts.st_mode);
    text_set(path, "%s%.*s.db", has_folder ? "traces/" : name[0] == '-' ? "./" : "", length, name);
    return path->chars;
}

static void print_score(const char *part, Winner winner) {
    if (winner.board) {
        printf(", %s %lld", part, winner.score);
    } else {
        printf(", %s none", part);
    }
}

/* Only a learner's run has a line and a note to tell. */
static int halt_line(const Entry *entry) {
    return entry->recording && entry->halt ? entry->recording->events[entry->steps - 1].line : 0;
}

static const char *halt_note(const Entry *entry) {
    return entry->recording ? entry->recording->note : NULL;
}

static void print_halt(const Entry *entry) {
    Text text;
    text_set(&text, "Halted: it %s", halt_reason(entry->halt));
    if (halt_line(entry) > 0) {
        text_add(&text, ", at line %d", halt_line(entry));
    }
    text_add(&text, "%s%s.", halt_note(entry) ? ": " : "",
             halt_note(entry) ? halt_note(entry) : "");
    fputs(style(YELLOW), stdout);
    print_wrapped(text.chars, (int)strlen("Run 1: "));
    fputs(style(PLAIN), stdout);
}

static void print_line(const Entry *entry, int name_width) {
    const Author *author = entry_author(entry);
    printf("Run %d: %s", entry->run, style(BOLD));
    print_harmless(author->solver);
    printf("%s%*s %7d step%s", style(PLAIN), name_width - (int)strlen(author->solver), "",
           entry->steps, plural(entry->steps));
    print_score("first", entry->first);
    print_score("last", entry->last);
    if (author->is_pitfall) {
        printf("  %sWRONG on purpose%s", style(RED), style(PLAIN));
    }
    putchar('\n');
    if (entry->halt != HALT_NONE) {
        print_halt(entry);
    }
}

static void print_lines(const Plan *plan) {
    int name_width = 0;
    for (int i = 0; i < plan->count; i++) {
        int width = (int)strlen(entry_author(&plan->entries[i])->solver);
        name_width = width > name_width ? width : name_width;
    }
    for (int i = 0; i < plan->count; i++) {
        print_line(&plan->entries[i], name_width);
    }
}

static void print_object(const Entry *entry) {
    printf("  {\"run\": %d, \"solver\": ", entry->run);
    print_json_string(entry_author(entry)->solver);
    printf(", \"pitfall\": %s, \"status\": \"%s\", \"reason\": ",
           entry_author(entry)->is_pitfall ? "true" : "false", entry->halt ? "halted" : "finished");
    if (entry->halt) {
        print_json_string(halt_reason(entry->halt));
    } else {
        fputs("null", stdout);
    }
    if (halt_line(entry) > 0) {
        printf(", \"line\": %d", halt_line(entry));
    }
    if (halt_note(entry)) {
        fputs(", \"note\": ", stdout);
        print_json_string(halt_note(entry));
    }
    printf(", \"steps\": %d, \"first\": ", entry->steps);
    print_json_winner(entry->first);
    fputs(", \"last\": ", stdout);
    print_json_winner(entry->last);
    putchar('}');
}

static void print_json(const Plan *plan, const char *path) {
    fputs("{\"database\": ", stdout);
    print_json_string(path);
    puts(", \"runs\": [");
    for (int i = 0; i < plan->count; i++) {
        print_object(&plan->entries[i]);
        puts(i + 1 < plan->count ? "," : "");
    }
    puts("]}");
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

/* Points at the first run that may hold a fault, or else at the first of all. */
static void suggest_next(const Arguments *args, const Plan *plan, const char *path) {
    const Entry *suspect = NULL;
    for (const Entry *entry = plan->entries; !suspect && entry < plan->entries + plan->count;
         entry++) {
        suspect = entry->recording || entry_author(entry)->is_pitfall ? entry : NULL;
    }
    remark("Stored in %s. Next, try:", path);
    if (suspect) {
        suggest(args, "explain", path, suspect->run);
    }
    suggest(args, "replay", path, (suspect ? suspect : plan->entries)->run);
    suggest(args, "query", path, 0);
}

static bool trace_game(const Arguments *args, const Game *game, Plan *plan) {
    Text fallback;
    const char *path = option(args, "-o");
    path = path ? path : default_path(args->operands[0], &fallback);
    if (!plan_runs(plan, args, game) ||
        !record_runs(args, path, game, plan->entries, plan->count)) {
        return false;
    }
    if (option(args, "--json")) {
        print_json(plan, path);
    } else {
        print_lines(plan);
        suggest_next(args, plan, path);
    }
    return true;
}

static Status trace(const Arguments *args) {
    if (store_is_database(args->operands[0])) {
        return complain("%s is a database, not a game file; -o names the database to write",
                        args->operands[0]);
    }
    Game game;
    if (!load_game(args, args->operands[0], &game)) {
        return STATUS_ERROR;
    }
    size_t room = (size_t)args->option_count + DEFAULT_COUNT;
    Plan plan = {calloc(room, sizeof(Entry)), calloc(room, sizeof(Recording)), 0};
    Status status = !plan.entries || !plan.recordings ? complain("out of memory")
                    : trace_game(args, &game, &plan)  ? STATUS_OK
                                                      : STATUS_ERROR;
    for (int i = 0; i < plan.count; i++) {
        recording_free(&plan.recordings[i]);
    }
    free(plan.recordings);
    free(plan.entries);
    game_free(&game);
    return status;
}

const Command TRACE_COMMAND = {
    .name = "trace",
    .usage = "GAME [--solver S]... [--source FILE.c]... [-o DB] [--replace]",
    .summary = "Record every step of some solvers in an SQLite database",
    .details = "Each solver adds one run, in the order given. Without any, the four playing\n"
               "versions do: for-loop, index-removal, flag and bitmask. A database holds one\n"
               "game. Either all the runs are stored, or the file stays as it was.\n"
               "--source compiles your own solver with $CC or cc, and runs it with your rights.\n",
    .examples = "  bingo trace traces/classroom.txt\n"
                "  bingo trace traces/tiny.txt --source mine.c\n"
                "  bingo trace input.txt --solver flag --solver no-reset -o game.db --replace\n",
    .options =
        (const Option[]){
            {"--solver", "S", "record this solver; may be given again", true},
            {"--source", "FILE.c", "record your own solver; may be given again", true},
            {"-o", "DB", "the database (default: traces/NAME.db, or else NAME.db)", false},
            REPLACE_OPTION,
            DRAWS_OPTION,
            MAX_EVENTS_OPTION,
            {"--timeout", "N", "allow your own solver N seconds of processor time", false},
            JSON_OPTION,
            {0}},
    .min_operands = 1,
    .max_operands = 1,
    .run = trace,
};
