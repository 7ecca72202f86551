/**
 * @file
 * The page's game, its runs and their player. A page has one of each, for as long as it is open.
 *
 * JavaScript loads a game, adds one or two runs, and starts the player. It then sends the commands
 * of commands.h, and asks frames.h and values.h what to draw. Every call answers through
 * reply.h, in the shapes of `page/types.js`.
 */
#ifndef BINGO_ENGINE_H
#define BINGO_ENGINE_H

#include "player/player.h"
#include "ui/web/engine/host.h"

/** Replies with the solvers, and the most bytes that a game's text may have. */
EXPORTED void engine_catalog(void);

/** Replies with the game that a text spells, or refuses. What is on show is left alone. */
EXPORTED void engine_parse(const char *text, size_t size);

/** Drops the game and its runs, parses another, and replies with it; or refuses. */
EXPORTED void engine_load(const char *name, const char *text, size_t size);

/** The same, for the runs of programs that were given no game. */
EXPORTED void engine_load_no_game(void);

/** Plays the game with one of the kit's solvers and keeps the run; or refuses. */
EXPORTED void engine_add_solver_run(const char *solver_name);

/** Unpacks a stored run of the game and keeps it; or refuses. */
EXPORTED void engine_add_stored_run(const char *bytes, size_t size);

/**
 * Starts the player on the runs that were added, and replies with its status.
 * @param step Where to open. One that the page does not hold means the nearest that it does.
 * @param board The board to follow, or 0.
 * @param predicts Whether to start in predict mode.
 * @param shows_macros Whether to show a solver's macros.
 */
EXPORTED void engine_start(int step, int board, bool predicts, bool shows_macros);

/** Replies with a run on show, as pack.h packs it. `position` is as for engine_run(). */
EXPORTED void engine_pack(int position);

/** The player. Its `run_count` is 0 until engine_start(). */
Player *engine_player(void);

/** The run being stepped for 0, and the run beside it for 1. */
const PlayedRun *engine_run(int position);

#endif
