#include "cli/commands/runs.h"

#include "base/unicode.h"
#include "cli/load.h"
#include "ui/print/output.h"

/* The solver that plays a game file when none is named. It is the first in the book. */
static const char DEFAULT_SOLVER[] = "for-loop";

static bool load_stored(Runs *runs, const char *wanted, Recording *recording, Text *error) {
    int run =
        wanted ? store_find_run(runs->store, wanted, error) : store_last_run(runs->store, error);
    return run > 0 && store_load_run(runs->store, &runs->game, run, recording, error);
}

static bool load_database(Runs *runs, const Arguments *args) {
    if (option(args, "--draws")) {
        complain("--draws goes with a game file; %s holds its own draws", runs->title.chars);
        return false;
    }
    Text error;
    runs->store = store_open(args->operands[0], &error);
    bool loaded = runs->store && store_load_game(runs->store, &runs->game, &error) &&
                  load_stored(runs, option(args, "--run"), &runs->run, &error) &&
                  (!runs->has_against ||
                   load_stored(runs, option(args, "--against"), &runs->against, &error));
    if (!loaded) {
        complain("%s", error.chars);
    }
    return loaded;
}

static bool play_game_file(Runs *runs, const Arguments *args) {
    const Solver *solver =
        load_solver(option(args, "--run") ? option(args, "--run") : DEFAULT_SOLVER);
    const Solver *other =
        solver && runs->has_against ? load_solver(option(args, "--against")) : solver;
    int max_events;
    if (!solver || !other || !load_max_events(args, &max_events) ||
        !load_game(args, args->operands[0], &runs->game)) {
        return false;
    }
    Text error;
    bool played = solver_record(solver, &runs->game, max_events, &runs->run, &error) &&
                  (!runs->has_against ||
                   solver_record(other, &runs->game, max_events, &runs->against, &error));
    if (!played) {
        complain("%s", error.chars);
    }
    return played;
}

bool runs_load(Runs *runs, const Arguments *args) {
    *runs = (Runs){.has_against = option(args, "--against") != NULL};
    text_set(&runs->title, "%s", args->operands[0]);
    string_make_harmless(runs->title.chars, "");
    return store_is_database(args->operands[0]) ? load_database(runs, args)
                                                : play_game_file(runs, args);
}

void runs_free(Runs *runs) {
    recording_free(&runs->run);
    recording_free(&runs->against);
    game_free(&runs->game);
    store_close(runs->store);
    runs->store = NULL;
}

void print_run_name(const Recording *recording) {
    printf("%s", style(BOLD));
    if (recording->run > 0) {
        printf("Run %d: ", recording->run);
    }
    printf("%s%s%s%s%s, %d step%s\n", recording->author.solver, style(PLAIN), style(RED),
           recording->author.is_pitfall ? " (WRONG on purpose)" : "", style(PLAIN),
           recording->count, plural(recording->count));
}

void print_json_run_name(const Recording *recording) {
    printf(recording->run > 0 ? "{\"run\": %d, " : "{\"run\": null, ", recording->run);
    fputs("\"solver\": ", stdout);
    print_json_string(recording->author.solver);
    printf(", \"pitfall\": %s, ", recording->author.is_pitfall ? "true" : "false");
}
