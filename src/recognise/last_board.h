/**
 * @file
 * A last board that is lost because a board is only put away at the blank line after it.
 */
#ifndef BINGO_LAST_BOARD_H
#define BINGO_LAST_BOARD_H

#include "recognise/inquiry.h"

/**
 * Looks for the condition that stored or counted the other boards when a line followed them, and so
 * left out `board`, which was read and never played. If it finds that, it fills in `fault` and
 * returns true.
 */
bool find_board_without_a_blank_line(const Inquiry *inquiry, int board, Fault *fault);

#endif
