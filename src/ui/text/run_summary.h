/**
 * @file
 * What `bingo trace` says of the runs that it has stored.
 */
#ifndef BINGO_RUN_SUMMARY_H
#define BINGO_RUN_SUMMARY_H

#include "trace/recording.h"

/** One run. */
typedef struct {
    int run;                    /**< Its number in the database. */
    const Author *author;       /**< Who made it. */
    const Recording *recording; /**< The run, if it is of a learner's code; or NULL. */
    int steps;                  /**< How many steps it has. */
    Halt halt;                  /**< Why it was halted, if it was. */
    Winner first;               /**< A solver's answer to part 1. */
    Winner last;                /**< Its answer to part 2. */
} RunSummary;

/** Prints a line for each run, and below it any halt, fault of the recorder's, or leak. */
void print_run_summaries(const RunSummary *runs, int count);

/** Prints the same as a JSON object, with the path of the database. */
void print_run_summaries_json(const RunSummary *runs, int count, const char *database);

#endif
