/**
 * @file
 * A copy of the learner's files in a scratch folder, each under its own absolute path: the file
 * `/a/b/day4.py` becomes `SCRATCH/a/b/day4.py`. So `../input.txt` and "the file beside this
 * script" stay inside the copy, and what a program writes there is thrown away.
 *
 * Files are copied, never linked: a program could write through a link, and Python and Node follow
 * one to find a script's real folder.
 */
#ifndef BINGO_MIRROR_H
#define BINGO_MIRROR_H

#include "coach/scratch.h"

/** The copy. Start it as `{0}`, and make its scratch folder. */
typedef struct {
    Scratch scratch; /**< Stands for the root folder. */
    Path game_file;  /**< The first of the largest game files met, by its real path; or empty. */
    int game_boards; /**< How many boards that has. */
} Mirror;

/** How much one call may copy. Nearer files go first, and the rest are left out. */
typedef struct {
    int entries;     /**< Files and folders. */
    long long bytes; /**< In all. No one file may take more than a quarter of what is left. */
} Allowance;

/** The absolute path of `name` as seen from `folder`, free of links but for its last word. */
Path path_resolve(const char *folder, const char *name);

/** The folder that holds an absolute path. */
Path path_parent(const char *path);

/** Copies a file, or a folder and what is in it, by its resolved path. It overwrites nothing. */
void mirror_bring(Mirror *mirror, const char *path, Allowance allowance);

#endif
