/**
 * @file
 * The simulator as one HTML file: the template, the engine, the samples, a game and its runs.
 *
 * All that comes from a user goes into one JSON element, with no `<` left in it.
 */
#ifndef BINGO_PAGE_H
#define BINGO_PAGE_H

#include "player/show.h"
#include "ui/web/buffer.h"

/**
 * Starts a page in an empty buffer.
 * @param page The buffer.
 * @param show What it opens on. A run with a number must be added; others are played afresh.
 * @param predicts Whether it opens in predict mode.
 * @param error Why it failed: too much to show, or a build without WebAssembly.
 */
bool page_begin(Buffer *page, const Show *show, bool predicts, Text *error);

/** Stores a run of the page's game in it. Fails if the run or the page is too large. */
bool page_add_run(Buffer *page, const Recording *recording, Text *error);

/** Completes the page. Fails if memory ran out on the way. */
bool page_end(Buffer *page, Text *error);

#endif
