#include "trace/run.h"

#include <stdlib.h>

#include "base/array.h"
#include "game/rules.h"
#include "trace/runner.h"

void run_refuse(Run *run, const char *reason) {
    Runner *runner = (Runner *)run;
    text_set(&runner->outcome->note, "%s", reason);
    runner_halt(runner, HALT_REFUSED);
}

void *run_alloc(Run *run, size_t count, size_t size) {
    Runner *runner = (Runner *)run;
    /* A solver that asks for too much is halted. That is its fault, and no end of ours. */
    bool is_empty = count == 0 || size == 0;
    void *block = is_empty ? calloc(1, 1) : calloc(count, size);
    if (block == NULL) {
        runner_halt(runner, HALT_MEMORY);
    }
    runner->blocks = array_reserve(runner->blocks, &runner->block_capacity, runner->block_count + 1,
                                   sizeof(void *));
    runner->blocks[runner->block_count++] = block;
    return block;
}

bool draws_left(const Run *run) {
    const Runner *runner = (const Runner *)run;
    return runner->drawn < runner->game->draw_count;
}

static void call_solver(void *context) {
    Runner *runner = context;
    runner->solve(&runner->run, runner->game);
}

/* A halted run's last event says why. It comes on top of the limit of events. */
static void report_halt(const Runner *runner) {
    Event event = {.kind = EVENT_HALT,
                   .place = NO_PLACE,
                   .line = runner->line,
                   .pass = runner->pass,
                   .turn = runner->turn,
                   .index = NO_INDEX,
                   .value = runner->outcome->halt};
    if (runner->listener.on_event(runner->listener.context, &event)) {
        runner->outcome->steps++;
    } else {
        runner->outcome->halt = HALT_STOPPED;
    }
}

void run_solver(SolveFunction *function, const Game *game, const Listener *listener,
                Outcome *outcome) {
    *outcome = (Outcome){0};
    Runner runner = {.solve = function, .game = game, .outcome = outcome, .index = NO_INDEX};
    if (listener) {
        runner.listener = *listener;
    }
    if (runner.listener.max_events == 0) {
        runner.listener.max_events = DEFAULT_MAX_EVENTS;
    }
    runner.run.recording = runner.listener.on_event != NULL;

    escape_call(&runner.escape, call_solver, &runner);

    if (runner.listener.on_event && outcome->halt != HALT_NONE && outcome->halt != HALT_STOPPED) {
        report_halt(&runner);
    }
    for (size_t i = 0; i < runner.block_count; i++) {
        free(runner.blocks[i]);
    }
    free(runner.blocks);
    if (outcome->winners) {
        qsort(outcome->winners, (size_t)outcome->winner_count, sizeof(Winner), winner_compare);
    }
}

void outcome_free(Outcome *outcome) {
    free(outcome->winners);
    outcome->winners = NULL;
    outcome->winner_count = 0;
}
