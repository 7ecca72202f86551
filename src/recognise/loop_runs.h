/**
 * @file
 * Finds the runs of counting loops among a program's activities. Indexes are in an ActivityList.
 */
#ifndef BINGO_LOOP_RUNS_H
#define BINGO_LOOP_RUNS_H

#include "recognise/inquiry.h"

/** One run of a counting loop. */
typedef struct {
    int first;      /**< Its first comparison, */
    int last;       /**< and its last. */
    long long low;  /**< The first value of the counter, */
    long long end;  /**< and the last. */
    bool has_ended; /**< The last comparison ended the loop, so the body never had `end`. */
} LoopRun;

/** The value of the counter in the comparison of a loop's head. */
long long counter_of(const Activity *comparison);

/** The run that the comparison at `index` belongs to. */
LoopRun run_around(ActivityList list, int index);

/**
 * Going back from the activity before `index`: the next comparison of a loop that starts a round by
 * step `from` and comes round again after step `to`. Gives -1 if there is none.
 */
int enclosing_round(const Inquiry *inquiry, ActivityList list, int index, int from, int to);

/** Whether a run goes over most of `count` things counted from 0, but not over all. */
bool is_short_of(LoopRun run, int count);

#endif
