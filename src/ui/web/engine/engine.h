/**
 * @file
 * All that the page can ask of the C code. Replies are JSON, in the shapes of `page/types.js`.
 *
 * A reply lasts until the next one. It is `{"error": ...}` for a refusal, and NULL if memory ran
 * out. There are two tracks: 0 holds the run being stepped, and 1 the run beside it, if any.
 */
#ifndef BINGO_ENGINE_H
#define BINGO_ENGINE_H

#include "player/navigate.h"
#include "ui/web/engine/host.h"

/** A game and the runs of it that are on show. */
typedef struct Engine Engine;

/** Makes the engine, which lasts as long as the page. Returns NULL if memory ran out. */
EXPORTED Engine *engine_new(void);

/** Replies with the solvers, and the most bytes that a game's text may have. */
EXPORTED const char *engine_catalog(Engine *engine);

/** Drops the game and its runs, parses another, and replies with it. */
EXPORTED const char *engine_load(Engine *engine, const char *name, const char *text, size_t size);

/** Plays the game with a solver onto an empty track, and replies with the run. */
EXPORTED const char *engine_record(Engine *engine, int track, const char *solver_name);

/** Unpacks a stored run of the game onto an empty track, and replies with it. */
EXPORTED const char *engine_unpack(Engine *engine, int track, const char *bytes, size_t size);

/** Replies with a frame for each run: track 0 at `step`, and track 1 beside it. */
EXPORTED const char *engine_frames(Engine *engine, int step);

/** Whether track 0 has a question at this step. */
EXPORTED bool engine_asks(Engine *engine, int step);

/** navigate(), on track 0. If it `predicts`, it stops at a question, and then at its answer. */
EXPORTED int engine_move(Engine *engine, int step, Stride stride, bool forward, int board,
                         bool predicts);

#endif
