#include "cli/record.h"

#include <signal.h>

#include "cli/load.h"
#include "os/interrupt.h"
#include "store/store.h"
#include "trace/bingo.h"
#include "ui/print/output.h"

enum { EVENTS_BETWEEN_UPDATES = 4096, MANY_CELLS = 1000000 };

/* Runs on their way into a store. */
typedef struct {
    Store *store;
    const Game *game;
    Entry *entry; /* The current one. */
    ProgressBar progress;
    long long done;
} RunWriter;

const Author *entry_author(const Entry *entry) {
    if (entry->solver) {
        return &entry->solver->author;
    }
    return &entry->recording->author;
}

/* Plays each solver once with nothing kept. That is quick, and so a run that is too long or
 * refused fails before the file is touched. Returns the number of events in all, or -1. */
static long long count_events(const Game *game, Entry *entries, int count, int max_events) {
    long long total = 0;
    for (Entry *entry = entries; entry < entries + count; entry++) {
        Text error;
        if (entry->solver) {
            entry->steps = solver_count_events(entry->solver, game, max_events, &error);
        } else {
            entry->steps = entry->recording->count;
        }
        if (entry->steps < 0) {
            complain("%s", error.chars);
            return -1;
        }
        total += entry->steps;
    }
    return total;
}

static void note_result(Entry *entry, const Event *event, const Game *game) {
    if (event->kind == EVENT_ANSWER && event->place == PART_FIRST) {
        entry->first = event_winner(event, game);
    } else if (event->kind == EVENT_ANSWER) {
        entry->last = event_winner(event, game);
    } else if (event->kind == EVENT_HALT) {
        entry->halt = (Halt)event->value;
    }
}

static bool take_event(void *context, const Event *event) {
    RunWriter *writer = context;
    note_result(writer->entry, event, writer->game);
    writer->done++;
    if (writer->done % EVENTS_BETWEEN_UPDATES == 0) {
        progress_bar_update(&writer->progress, writer->done);
    }
    return store_add_event(writer->store, event);
}

/* Events go straight from the solver to the store, so a long run takes no more memory. */
static bool play_solver(RunWriter *writer, int max_events, Text *error) {
    const Solver *solver = writer->entry->solver;
    writer->entry->run = store_begin_run(writer->store, &solver->author, error);
    if (writer->entry->run == 0) {
        return false;
    }
    Listener listener = {.on_event = take_event, .context = writer, .max_events = max_events};
    Outcome outcome;
    run_solver(solver->solve, writer->game, &listener, &outcome);
    outcome_free(&outcome);
    if (!store_end_run(writer->store, outcome.note.chars, error)) {
        return false;
    }
    return solver_played(solver, &outcome, error);
}

/* Only the kit's own solvers leave a new file in format 1. */
static bool copy_recording(RunWriter *writer, Text *error) {
    const Recording *recording = writer->entry->recording;
    for (int i = 0; i < recording->count; i++) {
        note_result(writer->entry, &recording->events[i], writer->game);
    }
    store_upgrade_if_possible(writer->store);
    progress_bar_update(&writer->progress, writer->done);
    writer->entry->run = store_add_run(writer->store, recording, error);
    writer->done += recording->count;
    return writer->entry->run > 0;
}

static bool store_entries(RunWriter *writer, Entry *entries, int count, int max_events,
                          Text *error) {
    for (Entry *entry = entries; entry < entries + count; entry++) {
        writer->entry = entry;
        if (entry->solver && !play_solver(writer, max_events, error)) {
            return false;
        }
        if (!entry->solver && !copy_recording(writer, error)) {
            return false;
        }
    }
    return store_commit(writer->store, error);
}

bool record_runs(const Arguments *args, const char *path, const Game *game, Entry *entries,
                 int count) {
    int max_events;
    if (!load_max_events(args, &max_events)) {
        return false;
    }
    long long total = count_events(game, entries, count, max_events);
    if (total < 0) {
        return false;
    }
    signal(SIGXFSZ, SIG_IGN); /* A limit on the size of files is then a full disk, not a crash. */
    Hold hold = interrupt_hold(); /* Ctrl-C ends the program only after it has said what is lost. */
    Text error;
    RunWriter writer = {.game = game, .progress = progress_bar_start("Recording", total)};
    if (game->board_count * game_area(game) > MANY_CELLS) { /* They take a while, and go first. */
        writer.progress.next_time = 0;
        progress_bar_update(&writer.progress, 0);
    }
    writer.store = store_open_to_write(path, game, option(args, "--replace") != NULL, &error);
    bool ok = false;
    if (writer.store) {
        ok = store_entries(&writer, entries, count, max_events, &error);
    }
    progress_bar_end(&writer.progress);
    if (!ok) {
        complain("%s", error.chars);
    }
    store_close(writer.store);
    interrupt_release(&hold);
    return ok;
}
