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
} Recorder;

const Author *entry_author(const Entry *entry) {
    return entry->solver ? &entry->solver->author : &entry->recording->author;
}

/* Plays each solver once with nothing kept. That is quick, and so a run that is too long or
 * refused fails before the file is touched. Returns the number of events in all, or -1. */
static long long count_events(const Game *game, Entry *entries, int count, int max_events) {
    long long total = 0;
    for (Entry *entry = entries; entry < entries + count; entry++) {
        Text error;
        entry->steps = entry->solver ? solver_count_events(entry->solver, game, max_events, &error)
                                     : entry->recording->count;
        if (entry->steps < 0) {
            complain("%s", error.chars);
            return -1;
        }
        total += entry->steps;
    }
    return total;
}

static bool take_event(void *context, const Event *event) {
    Recorder *recorder = context;
    Entry *entry = recorder->entry;
    if (event->kind == EVENT_ANSWER) {
        Winner *answer = event->place == PART_FIRST ? &entry->first : &entry->last;
        *answer = event_winner(event, recorder->game);
    } else if (event->kind == EVENT_HALT) {
        entry->halt = (Halt)event->value;
    }
    if (++recorder->done % EVENTS_BETWEEN_UPDATES == 0) {
        progress_bar_update(&recorder->progress, recorder->done);
    }
    return store_add_event(recorder->store, event);
}

/* Events go straight from the solver to the store, so a long run takes no more memory. */
static bool play(Recorder *recorder, const Solver *solver, int max_events, Text *error) {
    Listener listener = {.on_event = take_event, .context = recorder, .max_events = max_events};
    Outcome outcome;
    run_solver(solver->solve, recorder->game, &listener, &outcome);
    outcome_free(&outcome);
    return store_end_run(recorder->store, outcome.note.chars, error) &&
           solver_played(solver, &outcome, error);
}

static bool copy(Recorder *recorder, const Recording *recording, Text *error) {
    int i = 0;
    while (i < recording->count && take_event(recorder, &recording->events[i])) {
        i++;
    }
    return store_end_run(recorder->store, recording->note ? recording->note : "", error);
}

static bool record_run(Recorder *recorder, Entry *entry, int max_events, Text *error) {
    recorder->entry = entry;
    entry->run = store_begin_run(recorder->store, entry_author(entry), error);
    return entry->run > 0 && (entry->solver ? play(recorder, entry->solver, max_events, error)
                                            : copy(recorder, entry->recording, error));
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
    Recorder recorder = {.game = game, .progress = progress_bar_start("Recording", total)};
    if (game->board_count * game_area(game) > MANY_CELLS) { /* They take a while, and go first. */
        recorder.progress.next_time = 0;
        progress_bar_update(&recorder.progress, 0);
    }
    recorder.store = store_open_to_write(path, game, option(args, "--replace") != NULL, &error);
    bool ok = recorder.store != NULL;
    for (int i = 0; ok && i < count; i++) {
        ok = record_run(&recorder, &entries[i], max_events, &error);
    }
    ok = ok && store_commit(recorder.store, &error);
    progress_bar_end(&recorder.progress);
    if (!ok) {
        complain("%s", error.chars);
    }
    store_close(recorder.store);
    interrupt_release(&hold);
    return ok;
}
