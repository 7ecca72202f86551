/**
 * @file
 * A board that was moved behind the loop's back, as when a winner is taken out of an array.
 */
#ifndef BINGO_MOVES_H
#define BINGO_MOVES_H

#include "recognise/inquiry.h"

/**
 * Looks for the write that moved a board into a place which the loop had already been to on the
 * fault's turn. If there is one, blames it, adds to the story and returns true.
 * @param inquiry The run.
 * @param list The visits or the tests, from which the board is missing on that turn.
 * @param known The board's latest visit before it was passed over. It shows where the board was.
 * @param fault The fault, with its pass, turn and board.
 */
bool blame_move(const Inquiry *inquiry, const VisitList *list, const BoardVisit *known,
                Fault *fault);

#endif
