#include "trace/recording.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "base/unicode.h"

static char *harmless_copy(const char *string, const char *keep) {
    char *copy = string_copy(string);
    if (copy) {
        string_make_harmless(copy, keep);
    }
    return copy;
}

/* A copy with LF for CRLF and CR, which end lines for a C compiler too. */
static char *source_copy(const char *source) {
    char *copy = harmless_copy(source, "\t\r\n");
    if (!copy) {
        return NULL;
    }
    char *out = copy;
    for (const char *in = copy; *in; in++) {
        if (in[0] != '\r') {
            *out++ = *in;
        } else if (in[1] != '\n') {
            *out++ = '\n';
        }
    }
    *out = '\0';
    return copy;
}

static bool split_lines(Recording *recording) {
    size_t capacity = 0;
    for (const char *text = recording->author.source; *text;) {
        SourceLine *lines = array_reserve(recording->lines, &capacity,
                                          (size_t)recording->line_count + 1, sizeof *lines);
        if (!lines) {
            return false;
        }
        size_t length = strcspn(text, "\n");
        recording->lines = lines;
        lines[recording->line_count++] = (SourceLine){text, (int)length};
        text += length + (text[length] == '\n');
    }
    return true;
}

bool recording_init(Recording *recording, const Author *author) {
    Author copy = {harmless_copy(author->solver, ""), harmless_copy(author->file, ""),
                   source_copy(author->source), author->is_pitfall};
    *recording = (Recording){.author = copy};
    return copy.solver && copy.file && copy.source && split_lines(recording);
}

void recording_free(Recording *recording) {
    free((void *)recording->author.solver);
    free((void *)recording->author.file);
    free((void *)recording->author.source);
    free(recording->note);
    free(recording->lines);
    free(recording->events);
    *recording = (Recording){0};
}

bool recording_reserve(Recording *recording, int count) {
    Event *events =
        array_reserve(recording->events, &recording->capacity, (size_t)count, sizeof *events);
    if (events) {
        recording->events = events;
    }
    return events || count == 0;
}

bool recording_add(void *context, const Event *event) {
    Recording *recording = context;
    if (!recording_reserve(recording, recording->count + 1)) {
        return false;
    }
    recording->events[recording->count++] = *event;
    return true;
}

bool recording_set_note(Recording *recording, const char *note) {
    free(recording->note);
    recording->note = *note ? harmless_copy(note, "") : NULL;
    return recording->note || !*note;
}

SourceLine recording_line(const Recording *recording, int line) {
    bool exists = line >= 1 && line <= recording->line_count;
    return exists ? recording->lines[line - 1] : (SourceLine){"", 0};
}

Halt recording_halt(const Recording *recording) {
    const Event *last = recording->count > 0 ? &recording->events[recording->count - 1] : NULL;
    return last && last->kind == EVENT_HALT ? (Halt)last->value : HALT_NONE;
}
