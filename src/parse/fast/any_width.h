/**
 * @file
 * A tuned reader for boards of any side, however their numbers are spaced.
 *
 *     board   = gap { gap } rows
 *     gap     = an empty line, or a caption in ASCII that holds at most two numbers
 *     row     = numbers of up to six digits, with or without double quotes, and one-byte separators
 *
 * Like the readers of fixed_width.h it reports no errors: it stops, and the plain parser goes on.
 */
#ifndef BINGO_ANY_WIDTH_H
#define BINGO_ANY_WIDTH_H

#include <stdbool.h>

#include "parse/fast/avx2.h"

/** How far the reader has come through some bytes. */
typedef struct {
    const char *next;     /**< The start of the line after the last board. */
    const char *end;      /**< One past the last byte. A line feed stands there. */
    const char *last_row; /**< The start of the last board's last row. */
    int line_count;       /**< How many lines the boards so far have taken. */
} AnyWidthCursor;

#ifdef HAS_AVX2_READER
/**
 * Reads the next board into `cells`, on a processor with AVX2.
 * @return False, with the cursor unmoved, if the board is spelled otherwise or is near the end.
 */
bool any_width_read(AnyWidthCursor *cursor, int side, int *cells);
#endif

#endif
