/**
 * @file
 * The versions and the pitfalls, by name. `CMakeLists.txt` in this folder
 * lists them, and the build writes the table from that list.
 */
#ifndef BINGO_SOLVER_H
#define BINGO_SOLVER_H

#include "trace/recording.h"
#include "trace/run.h"

/** One version or pitfall. */
typedef struct {
    Author author;        /**< Its name and its source. */
    const char *idea;     /**< What sets it apart, in a line. */
    const char *correct;  /**< For a pitfall, the version it spoils. */
    SolveFunction *solve; /**< Its solve(). */
} Solver;

/** Every solver in this program, in the book's order, and then NULL. */
extern const Solver *const SOLVERS[];

/** The solver of this name, or NULL. */
const Solver *solver_find(const char *name);

/**
 * Whether a run is worth showing: it finished, or its halt is a fault of
 * the solver's. If it was refused or ran out of room, `error` says so.
 */
bool solver_played(const Solver *solver, const Outcome *outcome,
                   Text *error);

/**
 * Counts a run's events by playing it and keeping none. That is quick, so
 * a run of over `max_events` is refused before anything is spent on it.
 * @return The count, or -1 with `error` set.
 */
int solver_count_events(const Solver *solver, const Game *game,
                        int max_events, Text *error);

/** Records a run in memory. Call recording_free() whatever it returns. */
bool solver_record(const Solver *solver, const Game *game, int max_events,
                   Recording *recording, Text *error);

#endif
