/**
 * @file
 * What `bingo` and a learner's process share. For each game there are four files:
 *
 * | File | Written by | Holds |
 * |---|---|---|
 * | `N.game` | `bingo` | a SolverJob, the draws and the cells |
 * | `N.events` | the solver's process | a SharedEvents |
 * | `N.report` | the sanitizers | what went wrong, and the stack at that moment |
 * | `N.printed` | the solver's process | the start of its standard output and error |
 *
 * The file of events is mapped into the solver's memory, so every event survives however it dies.
 */
#ifndef BINGO_SHARED_EVENTS_H
#define BINGO_SHARED_EVENTS_H

#include "trace/event.h"

/** How a report names a place in the code: line, function, program and source file. */
#define PLACE_FORMAT "%l\t%f\t%m\t%s"

/** The sizes of what a process may hand back. */
enum {
    MAX_NOTE_BYTES = 256,       /**< A note on a halt, with its terminator. */
    MAX_PRINTED_BYTES = 1 << 20 /**< What is kept of the solver's own output. */
};

/** When a solver is taken to be running away. */
typedef struct {
    int events;      /**< The most events of a run. */
    int turn_events; /**< The most from one draw to the next. */
    double seconds;  /**< The most processor time. */
    size_t bytes;    /**< The most memory held at once. */
} SolverLimits;

/** A game to play. */
typedef struct {
    Game game;           /**< Its sizes. The two pointers mean nothing to another process. */
    SolverLimits limits; /**< When to give up. */
} SolverJob;

/** What a solver's process has done so far. It starts as zeros, and none of it is trusted. */
typedef struct {
    int count;                 /**< How many events there are. */
    int returned;              /**< Not 0 once solve() has returned. */
    int halt;                  /**< The ::Halt, if the process knew why it stopped. */
    int line;                  /**< The line of that halt, if it knew that too. */
    int signal;                /**< The signal that killed the process, or 0. */
    char note[MAX_NOTE_BYTES]; /**< More about the halt. */
    Event events[];            /**< The events, but for a final halt. */
} SharedEvents;

/** How long a solver may wait, by the clock on the wall, when it may compute for `seconds`. */
static inline double wall_seconds(double seconds) {
    return 2 * seconds + 3;
}

#endif
