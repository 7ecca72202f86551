/**
 * @file
 * Follows the game's numbers through a program's memory.
 */
#ifndef BINGO_FOLLOW_H
#define BINGO_FOLLOW_H

#include "learner/record_program.h"
#include "recognise/sightings.h"

/** Reads the log of a run on `game`, and gives what was seen there, for sightings_free(). */
Sightings follow_game(const RecordedRun *run, const Game *game);

#endif
