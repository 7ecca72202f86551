/**
 * @file
 * Where somebody's program runs: in a copy of its folder, with the game offered in every way that
 * it might look for one.
 */
#ifndef BINGO_WORKDIR_H
#define BINGO_WORKDIR_H

#include "os/process.h"
#include "workdir/file_copy.h"

/** The most files in which a game is offered, and the most bytes that a program may print. */
enum { MAX_OFFERS = 16, MAX_OUTPUT_BYTES = 32 << 20 };

/** A program, ready to run. After a failure it stays broken, and runs nothing. */
typedef struct {
    Mirror mirror;           /**< The copy. */
    Path here;               /**< The real working folder. */
    char **argv;             /**< The command, with its paths turned into the copy's. */
    Path offers[MAX_OFFERS]; /**< The real paths whose copies hold the game. */
    int offer_count;         /**< How many those are. */
    bool was_read;           /**< The file system has seen the program read one of them. */
    const char *other_input; /**< A game of the learner's own that it was seen to read, or NULL. */
    bool broken;             /**< Something failed that is no fault of the program's answers. */
    Text error;              /**< What. */
} Stage;

/**
 * Sets the stage. On failure there is only `error`, and nothing to close.
 * @param stage The stage to set.
 * @param command The program and its arguments, then NULL. `{}` stands for the game's file.
 * @param input One more path at which to offer the game, or NULL.
 */
bool stage_open(Stage *stage, char *const *command, const char *input);

/** Runs the program on a game file. Call process_free() after. */
void stage_run(Stage *stage, const char *game, double seconds, Process *process);

/** Removes the copy. */
void stage_close(Stage *stage);

#endif
