/**
 * @file
 * The message with which the parser refuses a file. It points at a place in the current line:
 *
 *     game.txt:4:3: 4O is not a number
 *       3 4O
 *         ^
 */
#ifndef BINGO_REFUSAL_H
#define BINGO_REFUSAL_H

#include "base/text.h"
#include "parse/input.h"

/** Why a file was refused, and where. */
typedef struct {
    int line;     /**< Counted from 1. */
    int column;   /**< In characters, counted from 1. */
    Text message; /**< `FILE:LINE:COLUMN: cause`, the line, a caret, and perhaps a hint. */
} ParseError;

/** Refuses the file at `place` in the input's current line, for a cause in `printf` form. */
void refuse_at(ParseError *error, const Input *input, const char *place, const char *format, ...)
    PRINTF_LIKE(4, 5);

/** Adds a hint to a refusal, in `printf` form. */
void refusal_hint(ParseError *error, const char *format, ...) PRINTF_LIKE(2, 3);

/**
 * Adds the characters from `start` to a message, harmlessly: at most `most`, and none from `end`
 * on.
 * @return Where it stopped.
 */
const char *text_add_quoted(Text *message, const char *start, const char *end, int most);

/** The LF or CR that ends the line in which `place` stands. */
const char *line_ending(const char *place);

#endif
