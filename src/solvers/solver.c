#include "solvers/solver.h"

#include <string.h>

const Solver *solver_find(const char *name) {
    for (int i = 0; SOLVERS[i]; i++) {
        if (strcmp(SOLVERS[i]->author.solver, name) == 0) {
            return SOLVERS[i];
        }
    }
    return NULL;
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
    if (!solver_played(solver, &outcome, error)) {
        return -1;
    }
    return outcome.steps;
}

bool solver_record(const Solver *solver, const Game *game, int max_events,
                   Recording *recording, Text *error) {
    recording_init(recording, &solver->author);
    int count = solver_count_events(solver, game, max_events, error);
    if (count < 0) {
        return false;
    }
    recording_reserve(recording, count);
    Listener listener = {recording_add, NULL, recording, max_events};
    Outcome outcome;
    run_solver(solver->solve, game, &listener, &outcome);
    outcome_free(&outcome);
    recording_set_note(recording, outcome.note.chars);
    return solver_played(solver, &outcome, error);
}
