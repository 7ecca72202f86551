/**
 * @file
 * Finds out how a program plays the game, by trying each way in which cells and draws may meet.
 */
#ifndef BINGO_FIND_PLAY_H
#define BINGO_FIND_PLAY_H

#include "learner/record_program.h"
#include "recognise/sightings.h"

/** Reads the log of a run on `game`, and gives what was seen there, for sightings_free(). */
Sightings find_play(const RecordedRun *run, const Game *game);

#endif
