/**
 * @file
 * What a program has printed up to a step, as lines. A position is an index into Memory::printed.
 */
#ifndef BINGO_PRINTED_H
#define BINGO_PRINTED_H

#include "base/text.h"
#include "memory/view.h"

/** The start of the earliest of the `count` lines that come before `end`; 0 if there are fewer. */
int printed_lines_before(const MemoryView *view, int end, int count);

/** The first newline at or after `position`, or else the end of what has been printed so far. */
int printed_line_end(const MemoryView *view, int position);

/** Sets `text` to as many of the bytes from `start` to `end` as it holds, with `?` for a zero. */
void printed_text(const MemoryView *view, int start, int end, Text *text);

#endif
