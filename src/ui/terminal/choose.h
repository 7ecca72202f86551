/**
 * @file
 * What Up and Down do in the source and in the output.
 */
#ifndef BINGO_CHOOSE_H
#define BINGO_CHOOSE_H

#include "player/player.h"

/** Moves the chosen line up (-1) or down (1), and on from the end of one file into the next. */
void choose_next_line(Player *player, int direction);

/** Moves the chosen piece of output back (-1) or on (1), past any that is only white space. */
void choose_next_output(Player *player, int direction);

#endif
