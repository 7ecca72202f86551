/**
 * @file
 * The names of files.
 */
#ifndef BINGO_PATH_H
#define BINGO_PATH_H

#include <limits.h>
#include <stdbool.h>

/** A file's name, held by value. */
typedef struct {
    char chars[PATH_MAX]; /**< A C string; empty, and so no file's name, if it did not fit. */
} Path;

/** The path `folder/name`. */
Path path_join(const char *folder, const char *name);

/** What follows the last slash of a path. */
const char *file_name(const char *path);

/** Whether a path ends with a dot and a word, given as ".c". */
bool path_has_ending(const char *path, const char *ending);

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

/** Whether two paths lead to one file, which exists. */
bool path_is_same_file(const char *one, const char *other);

/** Whether a path leads to the file that is open as standard input. */
bool path_is_standard_input(const char *path);

#endif
