/**
 * @file
 * An array of rows that SQL can read, as the table `bingo_batch` with the columns `c0` to `c8`.
 *
 * `INSERT INTO events SELECT * FROM bingo_batch` then stores them all in one statement, which is
 * much quicker than binding each value of each row.
 */
#ifndef BINGO_BATCH_H
#define BINGO_BATCH_H

#include <sqlite3.h>

#include "store/row.h"

/** How many rows a batch holds. */
enum { BATCH_ROWS = 512 };

/** Rows on their way into a table. */
typedef struct {
    sqlite3_stmt *insert; /**< Moves them there from `bingo_batch`. */
    int count;            /**< How many wait. */
    Row rows[BATCH_ROWS]; /**< Those rows. */
} Batch;

/** Makes `bingo_batch` show whichever batch `*shown` points to. Returns SQLite's result code. */
int batch_register(sqlite3 *db, const Batch **shown);

#endif
