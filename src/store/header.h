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

/** What schema.sql writes into the header. */
enum {
    TRACE_APPLICATION_ID = 0x42494E47, /**< "BING". */
    TRACE_FORMAT = 1                   /**< The newest format that this program knows. */
};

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

#endif
