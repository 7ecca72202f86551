/**
 * @file
 * A game, a run and a step as JSON, ready to draw. Scores are strings, which no browser rounds.
 */
#ifndef BINGO_DESCRIBE_H
#define BINGO_DESCRIBE_H

#include "referee/referee.h"
#include "replay/state.h"
#include "ui/web/buffer.h"

/** A run on show. */
typedef struct {
    Recording recording; /**< Its events. */
    State state;         /**< Where it stands. */
    Fault fault;         /**< What the referee found. */
} Track;

/** Appends a game's size and its boards. */
void describe_game(Buffer *out, const Game *game);

/** Appends what holds for a whole run. This moves its state. */
void describe_run(Buffer *out, Track *track);

/** Appends what is on show at a track's step. `other` is the track beside it, or NULL. */
void describe_frame(Buffer *out, const Track *track, const Track *other);

#endif
