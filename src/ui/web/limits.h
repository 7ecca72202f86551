/**
 * @file
 * How much a page can hold. The program that writes a page and the page itself both ask here.
 */
#ifndef BINGO_LIMITS_H
#define BINGO_LIMITS_H

#include "base/text.h"
#include "trace/recording.h"

/** The limits of a page, which keep a browser's tab from freezing. */
enum {
    PAGE_MAX_TEXT = 1 << 20,     /**< The bytes of a game's text. */
    PAGE_MAX_BOARDS = 2000,      /**< The boards of a game. */
    PAGE_MAX_CELLS = 50000,      /**< The cells of all its boards. */
    PAGE_MAX_DRAWS = 100000,     /**< Its draws. */
    PAGE_MAX_EVENTS = 1000000,   /**< The steps of one run. */
    PAGE_EXCERPT_STEPS = 400000, /**< The most steps of a program that is cut. */
    PAGE_MAX_WRITES = 2000000,   /**< The writes to memory in the steps of a program. */
    PAGE_MAX_BYTES = 32 << 20    /**< The stored runs together. */
};

/** Whether a page can show a game. If not, `error` says why. */
bool game_fits_page(const Game *game, Text *error);

/** Whether a page can show a run, or of a program's at least a part. If not, `error` says why. */
bool run_fits_page(const Recording *recording, Text *error);

/** Whether a run that fits is too long to go into a page whole. */
bool run_needs_cutting(const Recording *recording);

/** Copies the part of such a run that lies around a step into `part`, for recording_free(). */
void cut_run_for_page(const Recording *whole, int step, Recording *part);

#endif
