/**
 * @file
 * The simulator as one HTML file: the template, the engine, the samples, a game and its runs.
 *
 * All that comes from a user goes into one JSON element, with no `<` left in it.
 */
#ifndef BINGO_PAGE_H
#define BINGO_PAGE_H

#include "player/request.h"

/**
 * A whole page that carries the runs of a request, and opens on its step.
 * @return The HTML, for the caller to free. NULL, with `error` set, if there is too much to show or
 * this build has no WebAssembly.
 */
char *page_of_show(const ReplayRequest *request, Text *error);

/** A page that is being put together, for a caller with more runs than those on show. */
typedef struct WebPage WebPage;

/**
 * Starts a page. The request must outlive it.
 * @param request What the page opens on. A run with a number must then be added with
 * page_add_run(). One without is played afresh in the browser, by the kit's solver of its name.
 * @param error Why it failed: too much to show, or a build without WebAssembly.
 * @return The page, for page_free(); or NULL.
 */
WebPage *page_new(const ReplayRequest *request, Text *error);

/**
 * Stores a run of the page's game in it. Of a program's run that is too long, it stores the steps
 * around the one that the page opens on. Fails if a solver's run or the page is too large.
 */
bool page_add_run(WebPage *page, const Recording *recording, Text *error);

/** The HTML of a page, for the caller to free. */
char *page_html(const WebPage *page);

/** Frees a page, which may be NULL. */
void page_free(WebPage *page);

#endif
