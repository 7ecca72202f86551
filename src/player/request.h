/**
 * @file
 * What the terminal, the page or the printer is asked to replay.
 */
#ifndef BINGO_REQUEST_H
#define BINGO_REQUEST_H

#include "trace/recording.h"

/** A game, one or two runs of it, and how to start. All of it is borrowed. */
typedef struct {
    const char *title;        /**< The name of the file, harmless to show. */
    const Game *game;         /**< The game. It has no boards if the run had no game. */
    const Recording *run;     /**< The run to step through. */
    const Recording *against; /**< A run to keep beside it, or NULL. */
    int step;                 /**< The step of `run` to open at. */
    bool predicts;            /**< Start in predict mode. */
    bool shows_macros;        /**< Show a solver's `TRACE_` macros, in place of plain C. */
} ReplayRequest;

#endif
