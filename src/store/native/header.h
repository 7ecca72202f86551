/**
 * @file
 * A look at a file's first bytes, before SQLite is let near it.
 *
 * SQLite may change a file just by opening it: it finishes the work of a journal, puts files
 * beside a database in WAL mode, and takes a file of one byte for an empty database.
 */
#ifndef BINGO_HEADER_H
#define BINGO_HEADER_H

#include "base/text.h"

/** What stands at a path. */
typedef enum {
    FILE_MISSING,    /**< Nothing. */
    FILE_UNREADABLE, /**< Something that cannot be read. `errno` says why. */
    FILE_BLANK,      /**< An empty file, or a database whose first transaction has not ended. */
    FILE_TRACE,      /**< A trace database, of any format. */
    FILE_DATABASE,   /**< Some other SQLite database. */
    FILE_OTHER       /**< Anything else. */
} FileKind;

/** Looks at a path, and changes nothing. */
FileKind file_kind(const char *path);

/** Whether a database is in WAL mode, in which even a reader puts files beside it. */
bool file_is_in_wal_mode(const char *path);

/** Whether a file such as NAME-journal stands beside a database. `ending` is "-journal" then. */
bool file_has_companion(const char *path, const char *ending);

/** Whether the folder of a path is there, and refuses new files. */
bool file_folder_is_read_only(const char *path);

#endif
