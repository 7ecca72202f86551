/**
 * @file
 * A reverse debugger's moves, through a run that has a Memory.
 */
#ifndef BINGO_PROGRAM_MOVES_H
#define BINGO_PROGRAM_MOVES_H

#include "player/player.h"

/** Does an action that steps over or out of a call, or that looks for the chosen value's writes. */
void act_on_memory(Player *player, Action action);

#endif
