/**
 * @file
 * What Up and Down do in the source and in the output.
 */
#ifndef BINGO_CHOOSE_H
#define BINGO_CHOOSE_H

#include "player/player.h"

/** Chooses the line of the current step, unless a line is chosen already. */
void choose_current_line(Player *player);

/** Moves the chosen line by one, and on from the end of one file into the next. */
void choose_next_line(Player *player, Direction direction);

/** Moves the chosen piece of output by one, past any that is only white space. */
void choose_next_output(Player *player, Direction direction);

#endif
