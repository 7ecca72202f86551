/**
 * @file
 * A game file or standard input, as a source of UTF-8 for the parser, with a progress bar.
 * A file that starts with the byte-order mark of UTF-16 is converted. The name of a sample game,
 * where no such file exists, gives the copy inside the program.
 */
#ifndef BINGO_GAME_FILE_H
#define BINGO_GAME_FILE_H

#include <stdio.h>
#include <sys/types.h>

#include "base/embedded.h"
#include "parse/input.h"
#include "ui/print/progress_bar.h"

/** An open file. It must not move while it is open. Callers use `source` alone. */
typedef struct {
    Source source;        /**< Reads it. */
    int descriptor;       /**< The open file, or -1. */
    off_t start;          /**< Where the game starts in it, or -1 in a pipe. */
    long long done;       /**< How many bytes have been read. */
    ProgressBar progress; /**< Shows that. */
    FILE *copy;           /**< What has been read of a pipe, if it is to be read again; or NULL. */
    const EmbeddedFile *sample; /**< The sample that stands in for the file, or NULL. */
    char *converted;            /**< All of a UTF-16 file as UTF-8, or NULL. */
    Bytes unread;               /**< What is left of that, or of the sample. */
    int failure;                /**< The `errno` that comes after that, or 0 for a clean end. */
} GameFile;

/** Opens a path, or standard input for `-`, or complains. Too large a file is not read. */
bool game_file_open(GameFile *file, const char *path);

/** Before the first read, asks for game_file_rewind() to work on a pipe too. */
void game_file_keep_copy(GameFile *file);

/** Goes back to the start. Returns false if that cannot be done. */
bool game_file_rewind(GameFile *file);

/** Closes it, and wipes its progress bar. */
void game_file_close(GameFile *file);

#endif
