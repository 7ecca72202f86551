/**
 * @file
 * How a solver's runtime tells the recorder's hooks, if they are linked in, what they cannot see.
 */
#ifndef BINGO_OBSERVER_H
#define BINGO_OBSERVER_H

#include <stddef.h>
#include <stdint.h>

#include "trace/event.h"

/** The hooks' functions. */
typedef struct {
    void (*on_report)(int line, uint64_t digest);     /**< The solver has made a report. */
    void (*on_write)(const void *bytes, size_t size); /**< The runtime has written these. */
} SolverObserver;

/** The runtime defines this as zeros, and the hooks fill it in as the process starts. */
extern SolverObserver bingo_observer;

/** A number that tells most reports from each other. */
static inline uint64_t event_digest(const Event *event) {
    return event->kind + ((uint64_t)event->board << 8) + ((uint64_t)event->value << 32);
}

#endif
