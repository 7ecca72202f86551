/**
 * @file
 * How one test for a win went over a board: which marks it read, set or not, and in which loops.
 */
#ifndef BINGO_MARK_READS_H
#define BINGO_MARK_READS_H

#include "recognise/loop_runs.h"

/** A load of the place that holds a cell's mark. */
typedef struct {
    int index; /**< The load, in MarkReads::list. */
    int cell;  /**< Counted from 0, row after row. */
    int round; /**< The head of the innermost loop's round, in MarkReads::list; or -1. */
} MarkRead;

/** One instruction that went along a row or a column, a cell a round, in a run that ended. */
typedef struct {
    LoopRun loop; /**< The run. */
    int lane;     /**< The row or column: see rules.h. */
    int step;     /**< The step of its first read. */
    int marked;   /**< How many of the cells that it read had been drawn. */
} LaneScan;

/** The reads of one test. Both lists are in the order of time. */
typedef struct {
    ActivityList list;    /**< All that the program did at about that time. */
    MarkRead *reads;      /**< The reads. */
    int read_count;       /**< How many there are. */
    size_t read_capacity; /**< How many there is room for. */
    LaneScan *scans;      /**< The rows and columns that they went along. */
    int scan_count;       /**< How many there are. */
    size_t scan_capacity; /**< How many there is room for. */
} MarkReads;

/**
 * The reads of a test that come before `end_step`. There are none unless the board's marks lie
 * evenly spaced in one object, and it got one on the turn of the test.
 */
MarkReads mark_reads_find(const Inquiry *inquiry, const BoardVisit *test, int end_step);

/** Frees the lists. */
void mark_reads_free(MarkReads *marks);

#endif
