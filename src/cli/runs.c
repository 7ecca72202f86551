#include "cli/runs.h"

#include "base/unicode.h"
#include "cli/load.h"
#include "ui/print/output.h"

/* The solver that plays a game file when none is named. It is the first in the book. */
static const char DEFAULT_SOLVER[] = "for-loop";

static bool load_stored(Runs *runs, const char *wanted, Recording *recording, Text *error) {
    int run;
    if (wanted) {
        run = store_find_run(runs->store, wanted, error);
    } else {
        run = store_last_run(runs->store, error);
    }
    if (run > 0) {
        return store_load_run(runs->store, &runs->game, run, recording, error);
    }
    return false;
}

/* The run to compare with may also be one of the kit's solvers, which then plays the game afresh.
 */
static bool load_stored_against(Runs *runs, const Arguments *args, Text *error) {
    const char *wanted = option(args, "--against");
    if (runs->game.board_count == 0) {
        return FAIL(error, "%s has no game, so there is nothing to compare", runs->title.chars);
    }
    if (store_find_run(runs->store, wanted, error) > 0) {
        return load_stored(runs, wanted, &runs->against, error);
    }
    const Solver *solver = solver_find(wanted);
    if (!solver) {
        return false;
    }
    return solver_record(solver, &runs->game, runs->max_events, &runs->against, error);
}

static bool load_database(Runs *runs, const Arguments *args, Text *error) {
    if (option(args, "--draws")) {
        return FAIL(error, "--draws goes with a game file; %s holds its own draws",
                    runs->title.chars);
    }
    runs->store = store_open(args->operands[0], error);
    if (!runs->store || !store_load_game(runs->store, &runs->game, error)) {
        return false;
    }
    if (!load_stored(runs, option(args, "--run"), &runs->run, error)) {
        return false;
    }
    if (runs->has_against) {
        return load_stored_against(runs, args, error);
    }
    return true;
}

/* Plays the game with the solver of a name, or complains. */
static bool play(Runs *runs, const char *name, Recording *recording) {
    const Solver *solver = load_solver(name);
    if (!solver) {
        return false;
    }
    Text error;
    if (!solver_record(solver, &runs->game, runs->max_events, recording, &error)) {
        complain("%s", error.chars);
        return false;
    }
    return true;
}

static bool play_game_file(Runs *runs, const Arguments *args) {
    const char *name = option(args, "--run");
    if (!name) {
        name = DEFAULT_SOLVER;
    }
    if (!load_game(args, args->operands[0], &runs->game)) {
        return false;
    }
    if (!play(runs, name, &runs->run)) {
        return false;
    }
    if (runs->has_against) {
        return play(runs, option(args, "--against"), &runs->against);
    }
    return true;
}

bool runs_load(Runs *runs, const Arguments *args) {
    *runs = (Runs){.has_against = option(args, "--against") != NULL};
    text_set(&runs->title, "%s", args->operands[0]);
    string_make_harmless(runs->title.chars, "");
    if (!load_max_events(args, &runs->max_events)) {
        return false;
    }
    if (!store_is_database(args->operands[0])) {
        return play_game_file(runs, args);
    }
    Text error;
    if (!load_database(runs, args, &error)) {
        complain("%s", error.chars);
        return false;
    }
    return true;
}

void runs_free(Runs *runs) {
    recording_free(&runs->run);
    recording_free(&runs->against);
    game_free(&runs->game);
    store_close(runs->store);
    runs->store = NULL;
}
