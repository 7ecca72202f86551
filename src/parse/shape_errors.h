/**
 * @file
 * The refusals of boards that have the wrong shape. The parser finds that something is wrong, and
 * these say what the writer of the file is likely to have done.
 */
#ifndef BINGO_SHAPE_ERRORS_H
#define BINGO_SHAPE_ERRORS_H

#include "parse/line.h"

/**
 * Above this side, boards need a blank line between them. Otherwise a file with one 3x3 board a
 * line would pass for a few boards of 9x9.
 */
enum { MAX_SIDE_WITHOUT_GAPS = 8 };

/** What the parser has seen of how the draws and the first row stand. */
typedef struct {
    bool draws_apart;      /**< The draws came from a file of their own. */
    bool draws_like_a_row; /**< They are one line, as long as a row and straight above one. */
    int row_below_draws;   /**< The number of a line of numbers straight below them, or 0. */
    bool that_has_commas;  /**< That line has commas, as draws have. */
} ShapeClues;

/** The board being read. */
typedef struct {
    int number;     /**< Its place in the file, counted from 1. */
    int side;       /**< The length of the game's first row. */
    int rows;       /**< How many of its rows were sound. */
    bool after_gap; /**< A blank line or a caption stands before it. */
} PartialBoard;

/** Refuses the current line, a first row that is too short or too long for any board. */
void refuse_first_row(const LineReader *lines, const ShapeClues *clues);

/** Refuses the current line, which should be the next row of a board and is not as long. */
void refuse_row(const LineReader *lines, const ShapeClues *clues, PartialBoard board);

/** Refuses a large board that starts at the current line, straight after another. */
void refuse_missing_gap(const LineReader *lines, int side);

#endif
