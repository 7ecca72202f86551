/**
 * @file
 * How the faulty solver tests a board for a win.
 */
#ifndef BINGO_FAULTY_WIN_TEST_H
#define BINGO_FAULTY_WIN_TEST_H

#include "check/mistakes/switches.h"

/** The bits of a cell's mark: made in this pass, and in an earlier one. */
enum { NEW_MARK = 1, OLD_MARK = 2 };

/** The marks of one board. */
typedef struct {
    const unsigned char *marks; /**< One for each cell, row after row. */
    int side;                   /**< How many rows there are. */
} MarkedBoard;

/** Whether a program with these switches takes the board for a winner. */
bool faulty_win_test(MarkedBoard board, const Switches *switches);

#endif
