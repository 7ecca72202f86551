/**
 * @file
 * An array of rows that SQL can read, as the table `bingo_batch` with the columns `c0`, `c1`...
 *
 * `INSERT INTO events SELECT c0, c1 FROM bingo_batch` then stores them all in one statement, which
 * is much quicker than binding each value of each row.
 */
#ifndef BINGO_BATCH_H
#define BINGO_BATCH_H

#include <sqlite3.h>

#include "store/connection.h"

/** Rows of up to 13 columns, on their way into a table. */
typedef struct {
    const SqlValue *values; /**< Row after row. */
    int columns;            /**< How many values a row has. */
    int rows;               /**< How many rows there are. */
} Batch;

/** Makes `bingo_batch` show whatever `*shown` holds. Returns SQLite's result code. */
int batch_register(sqlite3 *db, Batch *shown);

#endif
