/**
 * @file
 * The full-screen replay. It draws and takes keys; everything that it says comes from `replay/`.
 */
#ifndef BINGO_TERMINAL_H
#define BINGO_TERMINAL_H

#include "base/text.h"
#include "player/show.h"

/** How a replay starts. */
typedef struct {
    bool ascii;   /**< Draw in ASCII, even in a UTF-8 locale. */
    bool predict; /**< Start in predict mode. */
} TerminalOptions;

/**
 * Whether a replay can take the screen. If not, `why` says what is missing. It is empty when
 * standard output is no terminal, since whoever pipes the output needs no telling.
 */
bool terminal_is_usable(Text *why);

/**
 * Shows a replay until the user quits. The terminal is put back as it was on every way out: a
 * signal takes its usual effect, but only after that.
 */
bool terminal_replay(const Show *show, const TerminalOptions *options, Text *error);

#endif
