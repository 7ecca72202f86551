/**
 * @file
 * Small questions about the source at the line and column of an instruction. The hooks say what
 * the machine did, and these tell apart the few cases in which that is not enough.
 */
#ifndef BINGO_SOURCE_TEXT_H
#define BINGO_SOURCE_TEXT_H

#include "memory/memory.h"

/** A position in a line of source. */
typedef struct {
    const char *start; /**< The start of the line. */
    const char *at;    /**< The position. */
    const char *end;   /**< The end of the line. */
} SourceSpot;

/** A position, counted from 1. It is in an empty line if the source has no such position. */
SourceSpot spot_at(const Memory *memory, int file, int line, int column);

/** The length of the name or keyword at a position, or 0. */
int spot_word_length(SourceSpot spot);

/** Whether this name or keyword is at a position. */
bool spot_is_word(SourceSpot spot, const char *word);

/** The first character after the word at a position that is not blank; or 0 if there is none. */
char spot_after_word(SourceSpot spot);

/** The last character before a position that is not blank; or 0 if there is none. */
char spot_before(SourceSpot spot);

/** The start of the word that ends just before a position, blanks apart. */
SourceSpot spot_word_before(SourceSpot spot);

/** Whether a position is at an operator such as `+=` or `++`. */
bool spot_is_operator(SourceSpot spot);

/** Whether the statement goes on to do arithmetic, outside brackets: `= *(a + i) + 1`. */
bool spot_computes(SourceSpot spot);

/** Whether the line of a position breaks off at an `=`, a `(` or a comma, comments apart. */
bool spot_line_goes_on(SourceSpot spot);

/** Whether the value at a position is thrown away, as in `(void)x` or `UNUSED(x)`. */
bool spot_is_discarded(SourceSpot spot);

/** Whether the value at a position is clearly used: assigned, tested, passed or computed with. */
bool spot_is_operand(SourceSpot spot);

/** Whether the expression at a position has its address taken, as in `end = &grid[5][0]`. */
bool spot_takes_address(SourceSpot spot);

/** The position after the subscript that starts at one; or the end of the line. */
SourceSpot spot_after_subscript(SourceSpot spot);

/** If `text` follows any blanks at a position, moves the position past it and returns true. */
bool spot_skip(SourceSpot *spot, const char *text);

#endif
