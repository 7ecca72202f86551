/**
 * @file
 * From what a learner's process left behind to a run that can be trusted: its sound events, and a
 * last one that says why it stopped and on which line.
 */
#ifndef BINGO_CRASH_H
#define BINGO_CRASH_H

#include "learner/runtime/shared_events.h"
#include "trace/recording.h"

/** What a process left. Any of it may be garbage. */
typedef struct {
    const void *mailbox; /**< The bytes of a Mailbox. */
    size_t size;         /**< How many there are. */
    const char *report;  /**< The sanitizers' report, or "". */
    const char *program; /**< The path of the program, as the report gives it. */
    bool was_killed;     /**< It had to be killed from outside. */
} Remains;

/** Adds the events to an empty recording of `game`. Returns false if memory ran out. */
bool autopsy(const Remains *remains, const Game *game, Recording *recording);

#endif
