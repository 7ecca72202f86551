/**
 * @file
 * The actions that lead to a fault.
 */
#ifndef BINGO_FAULT_MOVES_H
#define BINGO_FAULT_MOVES_H

#include "player/player.h"

/** Does ::ACTION_FAULT, ::ACTION_DECIDING_FAULT, ::ACTION_CAUSE or ::ACTION_FAULT_QUESTION. */
void act_on_fault(Player *player, Action action);

#endif
