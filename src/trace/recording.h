/**
 * @file
 * A whole run in memory, with the source text that made it. Replay needs nothing else but the game.
 *
 * A solver's steps are its reports. A program's are lines: events of the kind ::EVENT_LINE, or a
 * draw, a visit or a mark where the game was recognised, and at the end perhaps a halt. A program
 * has no ::EVENT_PASS: a pass starts where Event::pass goes up by one. A run without a game goes
 * with a Game of all zeros.
 */
#ifndef BINGO_RECORDING_H
#define BINGO_RECORDING_H

#include "memory/view.h"
#include "trace/event.h"
#include "trace/findings.h"

/** Who made a run. */
typedef struct {
    const char *solver; /**< The name of the solver or the program. */
    const char *file;   /**< The name of its source file; of a program's, the one with `main`. */
    const char *source; /**< The text of that file. */
    bool is_pitfall;    /**< It is one of the kit's wrong versions, and is labelled so. */
} Author;

/** Which part of a longer run a recording holds. All zeros for a whole run. */
typedef struct {
    int lead_in; /**< So many events at the start only set the boards up, and are not to be shown.
                  */
    int offset;  /**< After those, step `n` is step `n + offset` of the whole run. */
    int total;   /**< How many steps the whole run has. */
} Excerpt;

/** A run. Step `n` is `events[n - 1]`. */
typedef struct {
    int run;           /**< Its number in a database, or 0. */
    Author author;     /**< The recording's own copy, harmless to show in a terminal. */
    char *note;        /**< More about the halt, or NULL. Harmless too. */
    SourceLine *lines; /**< The author's source, split. */
    int line_count;    /**< How many lines it has. */
    Event *events;     /**< The events, none with an event_flaw(). */
    int count;         /**< How many there are. */
    size_t capacity;   /**< How many there is room for. */
    Memory *memory;    /**< Its variables, or NULL. Owned. Its file 0 is the author's. */
    Findings findings; /**< What was found wrong while it was recorded, if it has a Memory. */
    Excerpt excerpt;   /**< Set by recording_cut(). */
} Recording;

/** Starts an empty recording, for recording_free(). */
void recording_init(Recording *recording, const Author *author);

/** Frees all that a recording holds. */
void recording_free(Recording *recording);

/** Makes room for `count` events in all. */
void recording_reserve(Recording *recording, int count);

/** Appends an event to the Recording at `context`, and returns true: a Listener's `on_event`. */
bool recording_add(void *context, const Event *event);

/** Keeps a copy of a note on the halt, unless it is empty. */
void recording_set_note(Recording *recording, const char *note);

/** Whether the run is a program's, whose steps are lines. */
bool recording_is_program(const Recording *recording);

/** The source file that Event::file names. Without a Memory it is the author's. It is borrowed. */
SourceFile recording_file(const Recording *recording, int file);

/** A line of a file, counted from 1. It is empty if there is none. */
SourceLine recording_file_line(const Recording *recording, int file, int line);

/** A line of the author's file. */
SourceLine recording_line(const Recording *recording, int line);

/** Why the run was halted, or ::HALT_NONE. */
Halt recording_halt(const Recording *recording);

/** Moves a view of the recording's Memory to a step. A step beyond either end means that end. */
void recording_seek_memory(const Recording *recording, MemoryView *view, int step);

/** What is impossible in the files or findings of a run of `game`, or NULL. Every way in must ask
 * this. */
const char *recording_flaw(const Recording *recording, const Game *game);

/**
 * Copies the steps from `first` to `last` of a whole run into `part`, for recording_free().
 * All the steps in the copy and in its Memory are renumbered: see ::Excerpt. What was written or
 * printed earlier is there from step 0. A fault or a remark outside the part has step 0.
 */
void recording_cut(const Recording *whole, int first, int last, Recording *part);

#endif
