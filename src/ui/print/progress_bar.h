/**
 * @file
 * A progress bar on standard error. It shows only on a terminal, and only once work is slow.
 */
#ifndef BINGO_PROGRESS_BAR_H
#define BINGO_PROGRESS_BAR_H

#include <stdbool.h>

/** One piece of work. */
typedef struct {
    const char *label; /**< What is being done, in our own words. */
    long long total;   /**< How much there is to do, or 0 if that is unknown. */
    double next_time;  /**< When to draw next. */
    bool wanted;       /**< Standard error is a terminal. */
    bool drawn;        /**< The bar is on the screen. */
} ProgressBar;

/** Starts the clock. */
ProgressBar progress_bar_start(const char *label, long long total);

/** Says how much is done. It reads the clock, so call it every few thousand steps, not each. */
void progress_bar_update(ProgressBar *progress, long long done);

/** Wipes the bar. */
void progress_bar_end(ProgressBar *progress);

#endif
