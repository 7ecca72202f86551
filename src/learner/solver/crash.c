#include "learner/solver/crash.h"

#include <stddef.h>
#include <string.h>

#include "learner/sanitizer_log.h"

/* Copies the event at `index`. A bool may hold only 0 or 1, so that is read as a byte. */
static Event event_at(const SolverFiles *files, int index) {
    const unsigned char *bytes = files->shared;
    bytes += offsetof(SharedEvents, events) + (size_t)index * sizeof(Event);
    Event event;
    memcpy(&event, bytes, sizeof event);
    event.has_bits = bytes[offsetof(Event, has_bits)] != 0;
    return event;
}

/* Keeps the events up to the first impossible one. `halt` gets the place of the last. */
static void keep_events(const SolverFiles *files, int count, const Game *game, Recording *recording,
                        Event *halt, Text *note) {
    for (int i = 0; i < count; i++) {
        Event event = event_at(files, i);
        const char *flaw = event_flaw(&event, game);
        if (event.kind == EVENT_HALT) {
            flaw = "a halt of its own";
        } else if (event.kind == EVENT_LINE || event.file != 0) {
            flaw = "a step that only a program has";
        }
        if (flaw) {
            halt->value = HALT_BAD_REPORT;
            text_set(note, "%s", flaw);
            return;
        }
        recording_add(recording, &event);
        halt->line = event.line;
        if (event.kind == EVENT_PASS || event.kind == EVENT_DRAW || event.kind == EVENT_PEEK) {
            halt->pass = event.pass;
            halt->turn = event.turn;
        }
    }
}

static Halt find_cause(const SolverFiles *files, const SharedEvents *shared, Text *note) {
    if (sanitizer_log_cause(files->report, note)) {
        return HALT_CRASH;
    }
    if (shared->halt > HALT_NONE && shared->halt < HALT_STOPPED) {
        text_set(note, "%.*s", MAX_NOTE_BYTES, shared->note);
        return (Halt)shared->halt;
    }
    if (shared->signal != 0) {
        text_set(note, "it was killed by signal %d", shared->signal);
        return HALT_CRASH;
    }
    if (files->was_killed) {
        return HALT_TIME;
    }
    return HALT_EXIT;
}

/* Gives a halt its line. If nothing tells that, it keeps the line of the last report. */
static void place_halt(const SolverFiles *files, const SharedEvents *shared,
                       const char *source_file, Event *halt, Text *note) {
    int line = shared->line;
    if (line <= 0) {
        line = sanitizer_log_line(files->report, files->executable, source_file);
    }
    if (line > 0 && line <= MAX_SOURCE_LINE) {
        halt->line = line;
    } else if (halt->value == HALT_CRASH) {
        text_add(note, " (its line is not known: this is the line of its last report)");
    }
}

void crash_recover_run(const SolverFiles *files, const Game *game, Recording *recording) {
    SharedEvents shared = {0};
    size_t room = 0;
    if (files->size >= sizeof shared) {
        memcpy(&shared, files->shared, sizeof shared);
        room = (files->size - sizeof shared) / sizeof(Event);
    }
    shared.note[MAX_NOTE_BYTES - 1] = '\0';
    Event halt = {.kind = EVENT_HALT, .place = NO_PLACE, .index = NO_INDEX};
    Text note = {0};
    if (shared.count < 0 || (size_t)shared.count > room) {
        halt.value = HALT_BAD_REPORT;
        text_set(&note, "a count of events that cannot be");
    } else {
        keep_events(files, shared.count, game, recording, &halt, &note);
    }
    if (halt.value == HALT_NONE) {
        if (shared.returned) {
            return;
        }
        halt.value = find_cause(files, &shared, &note);
        place_halt(files, &shared, recording->author.file, &halt, &note);
    }
    recording_add(recording, &halt);
    recording_set_note(recording, note.chars);
}
