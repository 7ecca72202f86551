/**
 * @file
 * A program's loop over the boards: where it stands in the source, and how it was left.
 */
#ifndef BINGO_BOARD_LOOP_H
#define BINGO_BOARD_LOOP_H

#include "recognise/inquiry.h"

/** A `for` or `while` statement. A `first_line` of 0 means none. */
typedef struct {
    int file;       /**< Its file. */
    int first_line; /**< The line of its keyword. */
    int last_line;  /**< The line on which its body ends. */
} BoardLoop;

/** The loop that leads from one board to the next in a list of visits, in a pass, near a turn. */
BoardLoop board_loop_find(const Inquiry *inquiry, const VisitList *list, int pass, int turn);

/** The step at which a loop turned to the board of a visit; or else the visit's first step. */
int board_loop_start(const Inquiry *inquiry, BoardLoop loop, const BoardVisit *visit);

/** The `break`, `return` or `goto` that left a loop after a visit, or 0 if it went round again. */
int board_loop_jump(const Inquiry *inquiry, BoardLoop loop, const BoardVisit *visit);

#endif
