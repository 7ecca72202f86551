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
enum { MAX_OFFERS = 48, MAX_OUTPUT_BYTES = 32 << 20 };

/** What to run, and among which files. The strings are needed only by workdir_open(). */
typedef struct {
    /** The program and its arguments, then NULL. `{}` stands for the game's file. */
    const char *const *command;
    /** More paths at which to offer the game, then NULL; or NULL. */
    const char *const *inputs;
    /**
     * The file or folder that the kit has built the program from, or NULL. Its folder is copied,
     * and the program itself, which is the kit's own file, runs where it lies.
     */
    const char *source;
    /**
     * A file or folder, or NULL. It is copied without its neighbours, and the program runs in that
     * folder, or beside that file, instead of in the working folder.
     */
    const char *only;
} WorkdirPlan;

/** A program, ready to run. After a failure it stays broken, and runs nothing. */
typedef struct {
    FileCopy copy;           /**< The copy. */
    Path here;               /**< The real folder in whose copy the program runs. */
    Path folder;             /**< That copy. */
    Path game_file;          /**< The file of standard input and of `{}`. */
    char **argv;             /**< The command, with its paths turned into the copy's. */
    Path offers[MAX_OFFERS]; /**< The real paths whose copies hold the game. */
    int offer_count;         /**< How many those are. */
    bool was_read;           /**< The file system has seen the program read one of them. */
    const char *other_input; /**< A game of the learner's own that it was seen to read, or NULL. */
    bool broken;             /**< Something failed that is no fault of the program's answers. */
    Text error;              /**< What. */
} Workdir;

/** Makes the copy. On failure there is only `error`, and nothing to close. */
bool workdir_open(Workdir *workdir, const WorkdirPlan *plan);

/**
 * Offers a game, and says how to start the program on it. The caller sets `seconds`.
 * @param workdir The open copy.
 * @param game The text of the game's file; or NULL to leave the learner's files as they are.
 * @param launch Receives the command, folder and input, which point into `workdir`.
 * @return False if the workdir is broken.
 */
bool workdir_prepare(Workdir *workdir, const char *game, Launch *launch);

/** Runs what workdir_prepare() gave, and notes what it read. Call process_free() after. */
void workdir_launch(Workdir *workdir, const Launch *launch, Process *process);

/** Does both of those for the text of a game's file. Call process_free() after. */
void workdir_run(Workdir *workdir, const char *game, double seconds, Process *process);

/** Whether the latest run read the game under a name of the learner's, such as `input.txt`. */
bool workdir_read_named_file(const Workdir *workdir);

/** Removes the copy. */
void workdir_close(Workdir *workdir);

#endif
