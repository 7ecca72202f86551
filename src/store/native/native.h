/**
 * @file
 * The inside of a Connection to a file, through the system's SQLite.
 */
#ifndef BINGO_NATIVE_H
#define BINGO_NATIVE_H

#include <sqlite3.h>

#include "os/interrupt.h"
#include "store/native/batch.h"

/** An open database. */
struct Connection {
    sqlite3 *db;              /**< SQLite's own connection. */
    bool writes;              /**< It was opened to write. */
    bool is_new;              /**< There was no file before. */
    bool is_folder_read_only; /**< No file can be made beside the database. */
    bool has_log;             /**< The database is in WAL mode. */
    Hold hold;                /**< A writer puts Ctrl-C off until the file is whole. */
    const QueryGuard *guard;  /**< While a user's SQL runs. */
    Batch batch;              /**< The rows that connection_insert() is adding. */
};

#endif
