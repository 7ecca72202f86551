/**
 * @file
 * From the files that a solver's process wrote to a run that can be trusted: its possible events,
 * and a last one that says why it stopped and on which line.
 */
#ifndef BINGO_CRASH_H
#define BINGO_CRASH_H

#include "learner/runtime/shared_events.h"
#include "trace/recording.h"

/** What a solver's process wrote. Any of it may be garbage. */
typedef struct {
    const void *shared;     /**< The bytes of a SharedEvents. */
    size_t size;            /**< How many there are. */
    const char *report;     /**< The sanitizers' report, or "". */
    const char *executable; /**< The path of the executable, as the report gives it. */
    bool was_killed;        /**< It had to be killed from outside. */
} SolverFiles;

/** Adds the events to an empty recording of `game`, and a halt unless solve() returned. */
void crash_recover_run(const SolverFiles *files, const Game *game, Recording *recording);

#endif
