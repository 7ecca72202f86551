/**
 * @file
 * The names of files.
 */
#ifndef BINGO_PATH_H
#define BINGO_PATH_H

#include <limits.h>

/** A file's name, held by value. */
typedef struct {
    char chars[PATH_MAX]; /**< A C string; empty, and so no file's name, if it did not fit. */
} Path;

/** The path `folder/name`. */
Path path_join(const char *folder, const char *name);

/** What follows the last slash of a path. */
const char *file_name(const char *path);

#endif
