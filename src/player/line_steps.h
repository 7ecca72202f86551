/**
 * @file
 * The steps of a run, listed by their line of source, so that the next run of a line is found
 * without going through the millions of steps that may lie between.
 */
#ifndef BINGO_LINE_STEPS_H
#define BINGO_LINE_STEPS_H

#include "base/array.h"
#include "memory/id_map.h"
#include "player/action.h"
#include "trace/recording.h"

/** A list of steps for each line that runs. */
typedef struct {
    IdMap list_ids;  /**< By a file and a line, the index of its list. */
    Numbers *lists;  /**< The steps in each list go up. */
    size_t count;    /**< How many lists there are. */
    size_t capacity; /**< How many there is room for. */
} LineSteps;

/** Lists the steps of a run. */
void line_steps_init(LineSteps *lines, const Recording *recording);

/** Frees the lists. */
void line_steps_free(LineSteps *lines);

/** The nearest step after `step`, or before it, that runs a line of a file; 0 if there is none. */
int line_steps_next(const LineSteps *lines, int file, int line, int step, Direction direction);

#endif
