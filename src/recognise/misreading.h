/**
 * @file
 * Numbers of the file that a program did not read or did not store. Each `find_` function looks for
 * one kind of fault. If it finds it, it fills in `fault` and returns true.
 */
#ifndef BINGO_MISREADING_H
#define BINGO_MISREADING_H

#include "recognise/inquiry.h"

/** A board, or one of its numbers, was not read from the file or not stored. */
bool find_misread_board(const Inquiry *inquiry, int board, Fault *fault);

/** Makes a fault say that the draw of its turn was not read, and points it at one that was. */
void tell_of_unread_draw(const Inquiry *inquiry, Fault *fault);

/** A draw before `turn` was not read. This changes a fault that is filled in already. */
bool find_unread_draw(const Inquiry *inquiry, int turn, Fault *fault);

/** The draws were read from a buffer that was too small for them. This needs no play to be seen. */
bool find_cut_off_draws(const Inquiry *inquiry, Fault *fault);

/** Something was played as a cell that is on no board of the file. */
bool find_stranger(const Inquiry *inquiry, Fault *fault);

#endif
