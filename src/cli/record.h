/**
 * @file
 * Runs into a trace database: what `bingo trace` and the one-solver programs share.
 */
#ifndef BINGO_RECORD_H
#define BINGO_RECORD_H

#include "cli/command.h"
#include "solvers/solver.h"

/** The option of every command that writes a trace database. */
#define REPLACE_OPTION \
    { "--replace", NULL, "drop the game and the runs that the database holds", false }

/** One run to store. Set `solver` or `recording`; record_runs() fills in the rest. */
typedef struct {
    const Solver *solver;       /**< A solver to play now, or NULL. */
    const Recording *recording; /**< Or a run that is already made; borrowed. */
    int run;                    /**< Its number in the database. */
    int steps;                  /**< How many events it has. */
    Halt halt;                  /**< Why it was halted, if it was. */
    Winner first;               /**< Its answer to part 1. */
    Winner last;                /**< Its answer to part 2. */
} Entry;

/** Who made an entry's run. */
const Author *entry_author(const Entry *entry);

/**
 * Adds the runs to the database at `path`, in order: all of them, or none and a complaint.
 * It obeys `--replace` and `--max-events`.
 */
bool record_runs(const Arguments *args, const char *path, const Game *game, Entry *entries,
                 int count);

#endif
