/**
 * @file
 * Jobs that run side by side, each in a copy of this process. One that crashes harms no other.
 */
#ifndef BINGO_WORKERS_H
#define BINGO_WORKERS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"

/** Some jobs, numbered from 0. */
typedef struct {
    int count;          /**< How many there are. */
    int at_once;        /**< How many may run at a time, or 0 for one on each core. */
    void *results;      /**< One for each. A job that does not finish leaves its own as it was. */
    size_t result_size; /**< The size of one. It must hold no pointer to what a job allocates. */
    void (*run)(void *context, int job, void *result); /**< Does a job, in the new process. */
    void (*on_progress)(void *context, int done);      /**< Called often, in this process. */
    void *context;                                     /**< Passed to both. */
} WorkerJobs;

/**
 * Runs all the jobs. Their temporary files go into one folder, which is removed afterwards whatever
 * became of them. An interrupt is passed on to them, and then ends this program.
 */
bool workers_run(const WorkerJobs *jobs, Text *error);

#endif
