#include "learner/crash.h"

#include <stddef.h>
#include <string.h>

#include "learner/sanitizer_log.h"

/* Copies the event at `index`. A bool may hold only 0 or 1, so that is read as a byte. */
static Event event_at(const Remains *remains, int index) {
    const unsigned char *bytes = remains->mailbox;
    bytes += offsetof(Mailbox, events) + (size_t)index * sizeof(Event);
    Event event;
    memcpy(&event, bytes, sizeof event);
    event.has_bits = bytes[offsetof(Event, has_bits)] != 0;
    return event;
}

/* Keeps the events up to the first impossible one, and follows them with `halt`. */
static bool keep_events(const Remains *remains, int count, const Game *game, Recording *recording,
                        Event *halt, Text *note) {
    for (int i = 0; i < count; i++) {
        Event event = event_at(remains, i);
        const char *flaw =
            event.kind == EVENT_HALT ? "a halt of its own" : event_flaw(&event, game);
        if (flaw) {
            halt->value = HALT_BAD_REPORT;
            text_set(note, "%s", flaw);
            break;
        }
        if (!recording_add(recording, &event)) {
            return false;
        }
        halt->line = event.line;
        if (event.kind == EVENT_PASS || event.kind == EVENT_DRAW || event.kind == EVENT_PEEK) {
            halt->pass = event.pass;
            halt->turn = event.turn;
        }
    }
    return true;
}

static Halt find_cause(const Remains *remains, const Mailbox *mailbox, Text *note) {
    if (report_cause(remains->report, note)) {
        return HALT_CRASH;
    }
    if (mailbox->halt > HALT_NONE && mailbox->halt < HALT_STOPPED) {
        text_set(note, "%.*s", MAX_NOTE_BYTES, mailbox->note);
        return (Halt)mailbox->halt;
    }
    if (mailbox->signal != 0) {
        text_set(note, "it was killed by signal %d", mailbox->signal);
        return HALT_CRASH;
    }
    return remains->was_killed ? HALT_TIME : HALT_EXIT;
}

bool autopsy(const Remains *remains, const Game *game, Recording *recording) {
    Mailbox mailbox = {0};
    size_t room = 0;
    if (remains->size >= sizeof mailbox) {
        memcpy(&mailbox, remains->mailbox, sizeof mailbox);
        room = (remains->size - sizeof mailbox) / sizeof(Event);
    }
    mailbox.note[MAX_NOTE_BYTES - 1] = '\0';
    Event halt = {.kind = EVENT_HALT, .place = NO_PLACE, .index = NO_INDEX};
    Text note = {0};
    if (mailbox.count < 0 || (size_t)mailbox.count > room) {
        halt.value = HALT_BAD_REPORT;
        text_set(&note, "a count of events that cannot be");
    } else if (!keep_events(remains, mailbox.count, game, recording, &halt, &note)) {
        return false;
    }
    if (halt.value == HALT_NONE) {
        if (mailbox.returned) {
            return true;
        }
        halt.value = find_cause(remains, &mailbox, &note);
        int line = mailbox.line > 0
                       ? mailbox.line
                       : report_line(remains->report, remains->program, recording->author.file);
        halt.line = line > 0 ? line : halt.line;
    }
    return recording_add(recording, &halt) && recording_set_note(recording, note.chars);
}
