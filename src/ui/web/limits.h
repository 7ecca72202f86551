/**
 * @file
 * How much a page has room for. The program that writes a page and the page itself both ask here.
 */
#ifndef BINGO_LIMITS_H
#define BINGO_LIMITS_H

#include "base/text.h"
#include "trace/recording.h"

/** The limits of a page, which keep a browser's tab from freezing. */
enum {
    PAGE_MAX_TEXT = 1 << 20,   /**< The bytes of a game's text. */
    PAGE_MAX_BOARDS = 2000,    /**< The boards of a game. */
    PAGE_MAX_CELLS = 50000,    /**< The cells of all its boards. */
    PAGE_MAX_DRAWS = 100000,   /**< Its draws. */
    PAGE_MAX_EVENTS = 1000000, /**< The steps of one run. */
    PAGE_MAX_BYTES = 32 << 20  /**< The whole file, with its stored runs. */
};

/** Whether a page can show a game. If not, `error` says why. */
bool room_for_game(const Game *game, Text *error);

/** The same for a run. */
bool room_for_run(const Recording *recording, Text *error);

#endif
