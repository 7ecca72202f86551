/**
 * @file
 * Follows the game's numbers through a program's memory.
 */
#ifndef BINGO_FOLLOW_H
#define BINGO_FOLLOW_H

#include "learner/record_program.h"
#include "recognise/looks.h"
#include "recognise/readers.h"

/**
 * Reads a run's log once, and gives what was seen there, for sightings_free().
 * @param run The run.
 * @param readers The instructions that read the game, from a survey of the same log.
 * @param meeting The way in which cells and draws are expected to meet.
 * @param searches Comparisons that do not count. If it is empty, looks_find_searches() fills it.
 */
Sightings follow_log(const RecordedRun *run, Readers *readers, Meeting meeting, IdMap *searches);

#endif
