/**
 * @file
 * A row of integers, and an event as a row of the `events` table.
 */
#ifndef BINGO_ROW_H
#define BINGO_ROW_H

#include "trace/event.h"

/** The columns of `events`, in order. */
enum {
    COLUMN_RUN,   /**< `run` */
    COLUMN_STEP,  /**< `step` */
    COLUMN_KIND,  /**< `kind` */
    COLUMN_TURN,  /**< `turn` */
    COLUMN_LINE,  /**< `line` */
    COLUMN_BOARD, /**< `board` */
    COLUMN_INDEX, /**< `i` */
    COLUMN_PLACE, /**< `place` */
    COLUMN_VALUE, /**< `value` */
    COLUMNS       /**< How many there are. No table has more. */
};

/** A row whose columns each hold an integer or NULL. */
typedef struct {
    long long values[COLUMNS]; /**< By column. */
    bool is_null[COLUMNS];     /**< Where this is set, the value means nothing. */
} Row;

/** Writes an event as a row. Its pass and its bits are kept in other tables. */
void row_from_event(Row *row, int run, int step, const Event *event);

/** Reads those fields back. Returns false if a number does not fit its field. */
bool row_to_event(const Row *row, Event *event);

#endif
