/**
 * @file
 * The referee. It holds a run's events against the rules, and never asks whose they are.
 */
#ifndef BINGO_REFEREE_H
#define BINGO_REFEREE_H

#include "trace/findings.h"
#include "trace/recording.h"

/**
 * Finds all that is wrong with a run. For a program's run, that is a copy of what was found when it
 * was recorded, and `game` is not used. Free the result with findings_free().
 */
void referee_find_all(const Game *game, const Recording *recording, Findings *findings);

#endif
