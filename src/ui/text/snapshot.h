/**
 * @file
 * One step of a replay as text: what the full screen shows, for a pipe or for paper.
 */
#ifndef BINGO_SNAPSHOT_H
#define BINGO_SNAPSHOT_H

#include "player/player.h"

/** Prints each of the player's runs at its step: the sentence, the line, variables and boards. */
void print_snapshot(const Player *player);

#endif
