/**
 * @file
 * The runs that `replay` and `explain` work on: loaded from a database, or played from a game file.
 */
#ifndef BINGO_RUNS_H
#define BINGO_RUNS_H

#include "cli/command.h"
#include "store/store.h"

/** The option that picks a run. */
#define RUN_OPTION \
    { "--run", "R", "a run's number or its solver's name (default: the latest)", false }

/** What the operand, `--run` and `--against` name. */
typedef struct {
    Text title;        /**< The operand, harmless to show. */
    Store *store;      /**< The open database, or NULL for a game file. */
    Game game;         /**< The game. */
    Recording run;     /**< The run asked for. */
    Recording against; /**< The run to compare it with, if `has_against`. */
    bool has_against;  /**< Whether `--against` was given. */
    int max_events;    /**< The limit for a solver that plays the game here. */
} Runs;

/** Loads them, or complains. Call runs_free() whatever it returns. */
bool runs_load(Runs *runs, const Arguments *args);

/** Closes the database, and frees the rest. */
void runs_free(Runs *runs);

#endif
