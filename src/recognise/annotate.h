/**
 * @file
 * Gives a program's steps their passes, turns and boards, and the kinds draw, visit and mark.
 */
#ifndef BINGO_ANNOTATE_H
#define BINGO_ANNOTATE_H

#include "recognise/sightings.h"
#include "trace/recording.h"

/** Writes what was seen into the events of a program's run. Its halt, if any, stays a halt. */
void annotate_steps(Recording *recording, const Game *game, const Sightings *seen);

#endif
