/**
 * @file
 * What a face is asked to replay.
 */
#ifndef BINGO_SHOW_H
#define BINGO_SHOW_H

#include "trace/recording.h"

/** A game, one or two runs of it, and where to start. All of it is borrowed. */
typedef struct {
    const char *title;        /**< The name of the file, harmless to show. */
    const Game *game;         /**< The game. */
    const Recording *run;     /**< The run to step through. */
    const Recording *against; /**< A run to keep beside it, or NULL. */
    int step;                 /**< The step of `run` to open at. */
} Show;

#endif
