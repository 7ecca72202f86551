/**
 * @file
 * A whole run in memory, with the source text that made it. Replay needs nothing else but the game.
 */
#ifndef BINGO_RECORDING_H
#define BINGO_RECORDING_H

#include "trace/event.h"

/** Who made a run. */
typedef struct {
    const char *solver; /**< The solver's name. */
    const char *file;   /**< The name of its source file. */
    const char *source; /**< The text of that file. */
    bool is_pitfall;    /**< It is one of the kit's wrong versions, and is labelled so. */
} Author;

/** One line of source, without its line ending. */
typedef struct {
    const char *text; /**< Not terminated. */
    int length;       /**< In bytes. */
} SourceLine;

/** A run. Step `n` is `events[n - 1]`. */
typedef struct {
    int run;           /**< Its number in a database, or 0. */
    Author author;     /**< The recording's own copy, harmless to show in a terminal. */
    char *note;        /**< More about the halt, or NULL. Harmless too. */
    SourceLine *lines; /**< The source, split. */
    int line_count;    /**< How many lines it has. */
    Event *events;     /**< The events, none with an event_flaw(). */
    int count;         /**< How many there are. */
    size_t capacity;   /**< How many there is room for. */
} Recording;

/** Starts an empty recording. Call recording_free() even if it fails for lack of memory. */
bool recording_init(Recording *recording, const Author *author);

/** Frees all that a recording holds. */
void recording_free(Recording *recording);

/** Makes room for `count` events in all. Returns false if memory ran out. */
bool recording_reserve(Recording *recording, int count);

/** Appends an event to the Recording at `context`: a Listener's `on_event`. */
bool recording_add(void *context, const Event *event);

/** Keeps a copy of a note on the halt, unless it is empty. Returns false if memory ran out. */
bool recording_set_note(Recording *recording, const char *note);

/** The source line with this number, counted from 1. It is empty if there is none. */
SourceLine recording_line(const Recording *recording, int line);

/** Why the run was halted, or ::HALT_NONE. */
Halt recording_halt(const Recording *recording);

#endif
