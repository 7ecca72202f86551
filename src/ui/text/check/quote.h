/**
 * @file
 * Quoting what a program printed. `copy` is the folder in which it ran: paths into that copy are
 * shown as the real ones.
 */
#ifndef BINGO_QUOTE_H
#define BINGO_QUOTE_H

#include "os/process.h"

/** Quotes the line of a stream that holds the byte at `offset`. */
void quote_line_at(const Captured *stream, size_t offset, const Path *copy);

/** Quotes the last few lines of each stream that is not empty, or the heart of a crash report. */
void quote_output(const Process *process, const Path *copy);

#endif
