/**
 * @file
 * The parser's place in a file, and the error messages that point at it.
 *
 * A line may be a gigabyte long, so only its first and latest stretches are kept for quoting.
 */
#ifndef BINGO_CURSOR_H
#define BINGO_CURSOR_H

#include "base/text.h"
#include "parse/input.h"

/** Why a file was refused, and where. */
typedef struct {
    int line;     /**< Counted from 1. */
    int column;   /**< In characters, counted from 1. */
    Text message; /**< `FILE:LINE:COLUMN: cause`, the line, a caret, and perhaps a hint. */
} ParseError;

/** How many characters a stretch holds. */
enum { KEPT_CHARS = 512 };

/** Some characters of a line, kept for quoting. */
typedef struct {
    int chars[KEPT_CHARS]; /**< The characters. */
    int from;              /**< The column of the first. */
    int count;             /**< How many there are. */
} Stretch;

/** One character of a file, and the way there. */
typedef struct {
    Input input;       /**< The characters to come. */
    ParseError *error; /**< Where a refusal goes. */
    int c;             /**< The character here: a line feed or `INPUT_END` at a line's end. */
    int line;          /**< Its line, counted from 1. */
    int column;        /**< Its column, counted from 1. */
    Stretch kept;      /**< The latest stretch of this line. */
    Stretch start;     /**< Its first stretch, once `kept` has moved on from there. */
} Cursor;

/** Starts before the first line. Returns false, with the error set, if memory ran out. */
bool cursor_init(Cursor *cursor, Source source, ParseError *error);

/** Frees the input. */
void cursor_free(Cursor *cursor);

/** Whether the line has no more characters. */
static inline bool cursor_at_line_end(const Cursor *cursor) {
    return cursor->c == '\n' || cursor->c == INPUT_END;
}

/** Moves from the end of a line to the start of the next, unless the file has ended. */
void cursor_next_line(Cursor *cursor);

/** Moves one character along the line, which must not be at its end. */
void cursor_advance(Cursor *cursor);

/** Makes sure that the word which starts here, and what is around it, can be quoted. */
void cursor_keep(Cursor *cursor);

/** Refuses the file at a column of this line, for a cause in `printf` form. Returns false. */
bool cursor_refuse(Cursor *cursor, int column, const char *format, ...) PRINTF_LIKE(3, 4);

/** Adds a hint to the refusal. Returns false. */
bool cursor_hint(Cursor *cursor, const char *hint);

#endif
