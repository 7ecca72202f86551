/**
 * @file
 * Working with absolute paths.
 */
#ifndef BINGO_PATHS_H
#define BINGO_PATHS_H

#include "os/scratch.h"

/** The absolute path of `name` as seen from `folder`, free of links but for its last word. */
Path path_resolve(const char *folder, const char *name);

/** The folder that holds an absolute path. */
Path path_parent(const char *path);

/** The path `folder/name`, with a single slash also when the folder is the root. */
Path path_below(const char *folder, const char *name);

/** Whether a resolved path is `folder` itself, or lies somewhere below it. */
bool path_is_within(const char *path, const char *folder);

/** Whether a path leads to a folder. */
bool path_is_folder(const char *path);

#endif
