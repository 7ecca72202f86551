/**
 * @file
 * A copy of the learner's files in a scratch folder, each under its own absolute path: the file
 * `/a/b/day4.py` becomes `SCRATCH/a/b/day4.py`. So `../input.txt` and "the file beside this
 * script" stay inside the copy, and what a program writes there is thrown away.
 *
 * Files are copied, never linked: a program could write through a link, and Python and Node follow
 * one to find a script's real folder.
 */
#ifndef BINGO_FILE_COPY_H
#define BINGO_FILE_COPY_H

#include "os/scratch.h"

/** How many of the learner's game files are kept track of. */
enum { MAX_GAME_FILES = 32 };

/** The copy. Start it as `{0}`, and make its scratch folder. */
typedef struct {
    Scratch scratch;                 /**< Stands for the root folder. */
    Path game_files[MAX_GAME_FILES]; /**< The real paths of the games among the files, as met. */
    int game_file_count;             /**< How many those are. */
} FileCopy;

/** How much one call may copy. Nearer files go first, and the rest are left out. */
typedef struct {
    int entries;       /**< Files and folders. */
    long long bytes;   /**< In all. No one file may take more than a quarter of what is left. */
    bool stays_inside; /**< A link that leads out of what is being copied is left out. */
} CopyLimits;

/** Copies a file, or a folder and what is in it, by its resolved path. It overwrites nothing. */
void file_copy_add(FileCopy *copy, const char *path, CopyLimits limits);

/** Where the copy of the file or folder with this resolved path is, or would be. */
Path file_copy_path(const FileCopy *copy, const char *path);

/** Starts to watch the copy of a file for reads. The copies of game files are watched already. */
void file_copy_watch(const FileCopy *copy, const char *path);

/** Whether a watched file has been read. A file system that keeps no access times never says so. */
bool file_copy_was_read(const FileCopy *copy, const char *path);

#endif
