#include "solvers/solver.h"

#include <string.h>

const Solver *solver_find(const char *name) {
    const Solver *const *solver = SOLVERS;
    while (*solver && strcmp((*solver)->author.solver, name) != 0) {
        solver++;
    }
    return *solver;
}

bool solver_played(const Solver *solver, const Outcome *outcome,
                   Text *error) {
    const char *name = solver->author.solver;
    const char *reason = halt_reason(outcome->halt);
    switch (outcome->halt) {
    case HALT_REFUSED:
        return FAIL(error, "%s %s: %s", name, reason,
                    outcome->note.chars);
    case HALT_EVENTS:
        return FAIL(error,
                    "%s takes more than %d events on this game; "
                    "--max-events N allows more",
                    name, outcome->steps - 1);
    case HALT_MEMORY:
    case HALT_STOPPED:
        return FAIL(error, "%s %s", name, reason);
    default:
        return true;
    }
}

static bool let_pass(void *context, const Event *event) {
    (void)context;
    (void)event;
    return true;
}

int solver_count_events(const Solver *solver, const Game *game,
                        int max_events, Text *error) {
    Listener listener = {.on_event = let_pass, .max_events = max_events};
    Outcome outcome;
    run_solver(solver->solve, game, &listener, &outcome);
    outcome_free(&outcome);
    return solver_played(solver, &outcome, error) ? outcome.steps : -1;
}

bool solver_record(const Solver *solver, const Game *game, int max_events,
                   Recording *recording, Text *error) {
    if (!recording_init(recording, &solver->author)) {
        return FAIL(error, "out of memory");
    }
    int count = solver_count_events(solver, game, max_events, error);
    if (count < 0) {
        return false;
    }
    if (!recording_reserve(recording, count)) {
        return FAIL(error, "out of memory for %d events", count);
    }
    Listener listener = {recording_add, NULL, recording, max_events};
    Outcome outcome;
    run_solver(solver->solve, game, &listener, &outcome);
    outcome_free(&outcome);
    return solver_played(solver, &outcome, error) &&
           (recording_set_note(recording, outcome.note.chars) ||
            FAIL(error, "out of memory"));
}
