#include "trace/recording.h"

#include <stdlib.h>

#include "base/minmax.h"
#include "base/text.h"
#include "base/unicode.h"

static char *harmless_copy(const char *string) {
    char *copy = string_copy(string);
    string_make_harmless(copy, "");
    return copy;
}

void recording_init(Recording *recording, const Author *author) {
    SourceFile file = source_file_copy(author->file, author->source);
    *recording = (Recording){
        .author = {harmless_copy(author->solver), file.name, file.text, author->is_pitfall},
        .lines = file.lines,
        .line_count = file.line_count,
    };
}

void recording_free(Recording *recording) {
    free((void *)recording->author.solver);
    free((void *)recording->author.file);
    free((void *)recording->author.source);
    free(recording->note);
    free(recording->lines);
    free(recording->events);
    memory_free(recording->memory);
    findings_free(&recording->findings);
    *recording = (Recording){0};
}

void recording_reserve(Recording *recording, int count) {
    recording->events =
        array_reserve(recording->events, &recording->capacity, (size_t)count, sizeof(Event));
}

bool recording_add(void *context, const Event *event) {
    Recording *recording = context;
    recording_reserve(recording, recording->count + 1);
    recording->events[recording->count++] = *event;
    return true;
}

void recording_set_note(Recording *recording, const char *note) {
    free(recording->note);
    recording->note = NULL;
    if (*note) {
        recording->note = harmless_copy(note);
    }
}

bool recording_is_program(const Recording *recording) {
    return recording->memory && recording->memory->is_program;
}

SourceFile recording_file(const Recording *recording, int file) {
    const Memory *memory = recording->memory;
    if (memory && file > 0 && file < memory->file_count) {
        return memory->files[file];
    }
    return (SourceFile){(char *)recording->author.file, (char *)recording->author.source,
                        recording->lines, recording->line_count};
}

SourceLine recording_file_line(const Recording *recording, int file, int line) {
    SourceFile source = recording_file(recording, file);
    if (line < 1 || line > source.line_count) {
        return (SourceLine){"", 0};
    }
    return source.lines[line - 1];
}

SourceLine recording_line(const Recording *recording, int line) {
    return recording_file_line(recording, 0, line);
}

Halt recording_halt(const Recording *recording) {
    if (recording->count == 0) {
        return HALT_NONE;
    }
    const Event *last = &recording->events[recording->count - 1];
    if (last->kind != EVENT_HALT) {
        return HALT_NONE;
    }
    return (Halt)last->value;
}

void recording_seek_memory(const Recording *recording, MemoryView *view, int step) {
    step = clamp_int(step, 0, recording->count);
    if (step == 0) {
        memory_view_seek(view, 0, 0, 0);
        return;
    }
    const Event *event = &recording->events[step - 1];
    memory_view_seek(view, step, event->file, event->line);
}

static bool fault_fits(const Fault *fault, int steps, const Game *game) {
    return (unsigned)fault->kind < FAULT_KINDS && fault->pass >= 0 && fault->line >= 0 &&
           is_between(fault->step, 0, steps) && is_between(fault->shown_step, 0, steps) &&
           is_between(fault->turn, 0, game->draw_count) &&
           is_between(fault->board, 0, game->board_count) &&
           is_between(fault->cell, NO_PLACE, max_int(game_area(game) - 1, 0));
}

static bool findings_fit(const Findings *findings, int steps, const Game *game) {
    for (int i = 0; i < findings->count; i++) {
        if (!fault_fits(&findings->faults[i], steps, game)) {
            return false;
        }
    }
    for (int i = 0; i < findings->lost_count; i++) {
        const LostMark *mark = &findings->lost[i];
        if (!is_between(mark->board, 1, game->board_count) ||
            !is_between(mark->cell, 0, game_area(game) - 1) ||
            !is_between(mark->turn, 0, game->draw_count)) {
            return false;
        }
    }
    return findings->unlisted >= 0 &&
           is_between(findings->produced_by, 0, max_int(findings->count - 1, 0));
}

const char *recording_flaw(const Recording *recording, const Game *game) {
    const Memory *memory = recording->memory;
    int file_count = memory ? max_int(memory->file_count, 1) : 1;
    bool is_program = recording_is_program(recording);
    for (int i = 0; i < recording->count; i++) {
        if (recording->events[i].file >= file_count) {
            return "a step in a file that the run does not have";
        }
        if (recording->events[i].kind == EVENT_LINE && !is_program) {
            return "a program's step in a solver's run";
        }
    }
    if (!findings_fit(&recording->findings, recording->count, game)) {
        return "a fault at a step or a place that there is not";
    }
    return NULL;
}
