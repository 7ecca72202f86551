/**
 * @file
 * The full-screen replay. It draws and takes keys; everything that it says comes from `player/`.
 */
#ifndef BINGO_TERMINAL_H
#define BINGO_TERMINAL_H

#include "base/text.h"
#include "player/request.h"

/**
 * Whether a replay can take the screen. If not, `why` says what is missing. It is empty when
 * standard output is no terminal, since whoever pipes the output needs no telling.
 */
bool terminal_is_usable(Text *why);

/**
 * Shows a replay until the user quits. The terminal is put back as it was on every way out: a
 * signal takes its usual effect, but only after that. With `ascii` it draws in ASCII alone.
 */
bool terminal_replay(const ReplayRequest *request, bool ascii, Text *error);

#endif
