/**
 * @file
 * The inside of a solver's process. runtime.c and runtime_main.c are no part of `bingo`, which
 * carries their text and compiles it beside the learner's file.
 *
 * That file may have its own `read`, `write`, `open`, `close`, `dup` or `alarm`, which would take
 * the place of the library's. So this code calls none of them.
 */
#ifndef BINGO_RUNTIME_H
#define BINGO_RUNTIME_H

#include <stdio.h>

#include "learner/runtime/shared_events.h"

/** The most blocks that RecentBlocks holds. */
enum { MAX_BLOCKS = 256 };

/**
 * Where the solver is. As a rule that is the block of code that it entered last. Once its time is
 * up, it is all the blocks of the outermost function that still runs: those of the endless loop.
 */
typedef struct {
    int count;                /**< How many blocks there are. */
    void *blocks[MAX_BLOCKS]; /**< An address in each. */
} RecentBlocks;

/** What the process that plays a game shares with the one that waits for it. */
typedef struct {
    SolverJob job;        /**< The game and its limits. */
    SharedEvents *shared; /**< Shared memory. */
    RecentBlocks *recent; /**< Shared memory too. */
    int report;           /**< The open file for the report. */
} PlaySetup;

/** Plays the game whose numbers come next in `game_file`, printing to `output`, and exits. */
_Noreturn void runtime_play(const PlaySetup *given, FILE *game_file, int output);

/** Plays a game file for the recorder's hooks, which then do all the watching, and exits. */
_Noreturn void runtime_play_observed(FILE *game_file);

/** Adds a line to a report: `word`, and the place of the instruction before `address`. */
void runtime_report_place(int report, const char *word, void *address);

#endif
