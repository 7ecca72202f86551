/**
 * @file
 * Small text files, read and written whole.
 */
#ifndef BINGO_FILE_H
#define BINGO_FILE_H

#include "base/text.h"
#include "os/path.h"

/** The largest file that file_read() takes. */
enum { MAX_TEXT_BYTES = 4 << 20 };

/** Whether anything has this name, even a broken link. */
bool file_exists(const char *path);

/** A regular file as a string for the caller to free, with spaces for zero bytes; or NULL. */
char *file_read(const char *path, Text *error);

/** The start of a file, as much as a Text holds. It is empty if the file cannot be read. */
Text file_start(const char *path);

/** Whether a file can be read, and starts with these characters. */
bool file_starts_with(const char *path, const char *start);

/** Writes a file that must not exist yet. If that fails, it leaves none. */
bool file_write_new(const char *path, const void *bytes, size_t size, Text *error);

/** Writes a file at one stroke: a reader sees all of the old text, or all of the new. */
bool file_replace(const char *path, const char *text, Text *error);

/** Writes a file at one stroke, unless something has that name. That is then left alone. */
bool file_create(const char *path, const char *text, Text *error);

/** Makes a folder, unless it is there already. */
bool folder_make(const char *path, Text *error);

/**
 * Waits until no other process holds the lock of a folder, and takes it. It makes no file, and
 * ends with the process if it is not given back.
 * @return The lock, for folder_unlock(); or -1, with `error` set.
 */
int folder_lock(const char *path, Text *error);

/** Gives a lock back. */
void folder_unlock(int lock);

#endif
