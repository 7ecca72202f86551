/**
 * @file
 * Follows the sums that a program makes of a board's cells.
 */
#ifndef BINGO_SUMS_H
#define BINGO_SUMS_H

#include "recognise/operands.h"
#include "recognise/turns.h"

/** The index in Game::cells of the cell that a label stands for, marked or not; or -1. */
int label_cell(const Sightings *seen, Label label);

/** If a store adds a cell to what its place held, or takes one away, gives the new sum's label. */
Label sums_follow_store(Turns *turns, const Operands *operands, const Activity *store);

/** Notes that a step loaded the sum whose last term has this index. */
void sums_note_read(const Turns *turns, int index, int step);

#endif
