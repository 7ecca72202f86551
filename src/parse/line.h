/**
 * @file
 * The parser's second stage: characters to lines of numbers.
 *
 *     line      = caption | { separator | number }
 *     number    = digits | quote [ digits ] quote
 *     separator = space | tab | no-break space | "," | ";"
 *     caption   = "#" anything
 *               | ( letter | backtick ) anything without three numbers in a row
 */
#ifndef BINGO_LINE_H
#define BINGO_LINE_H

#include "base/array.h"
#include "game/game.h"
#include "parse/cursor.h"

/** One line of a game file. A blank line and a caption have no numbers. */
typedef struct {
    Numbers numbers;           /**< What it holds. The owner frees the items. */
    int columns[MAX_SIDE + 1]; /**< Where its first numbers start. */
    int last_column;           /**< Where its last number starts. */
    int end_column;            /**< Just after its last number. */
    bool ends_in_comma;        /**< Exactly one comma follows its last number. */
    bool is_end;               /**< There was no line: the file has ended. */
} Line;

/**
 * Reads the next line.
 * @param cursor At the end of the line before.
 * @param line Receives it, in place of what it held.
 * @param most Reading stops in mid-line at one number more than this, for the caller to refuse.
 * @param after_lone_draw A letter is then a mistyped draw, and starts no caption.
 * @return False, with the cursor's error set, if the line is refused.
 */
bool line_read(Cursor *cursor, Line *line, size_t most, bool after_lone_draw);

#endif
