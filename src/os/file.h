/**
 * @file
 * Small text files, read and written whole.
 */
#ifndef BINGO_FILE_H
#define BINGO_FILE_H

#include "base/text.h"

/** The largest file that file_read() takes. */
enum { MAX_TEXT_BYTES = 4 << 20 };

/** What follows the last slash of a path. */
const char *file_name(const char *path);

/** Whether anything has this name, even a broken link. */
bool file_exists(const char *path);

/** A regular file as a string for the caller to free, with spaces for zero bytes; or NULL. */
char *file_read(const char *path, Text *error);

/** Writes a file at one stroke: a reader sees all of the old text, or all of the new. */
bool file_replace(const char *path, const char *text, Text *error);

/** Writes a file, unless something has that name already. That is then left alone. */
bool file_create(const char *path, const char *text, Text *error);

/** Makes a folder, unless it is there already. */
bool folder_make(const char *path, Text *error);

#endif
