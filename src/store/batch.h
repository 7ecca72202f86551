/**
 * @file
 * An array of rows that SQL can read, as the table `bingo_batch` with the columns `c0` to `c11`.
 *
 * `INSERT INTO events SELECT * FROM bingo_batch` then stores them all in one statement, which is
 * much quicker than binding each value of each row.
 */
#ifndef BINGO_BATCH_H
#define BINGO_BATCH_H

#include <sqlite3.h>

#include "store/row.h"

/** How many rows a batch holds. */
enum { BATCH_ROWS = 1024 };

/** Rows on their way into a table. */
typedef struct {
    int count;            /**< How many wait. */
    Row rows[BATCH_ROWS]; /**< Those rows. */
} Batch;

/** Shows a batch to a connection, which it must outlive. Returns SQLite's result code. */
int batch_register(sqlite3 *db, Batch *batch);

#endif
