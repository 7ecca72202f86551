/**
 * @file
 * What became of the answers, and which fault made a wrong one.
 */
#ifndef BINGO_EFFECT_H
#define BINGO_EFFECT_H

#include "referee/judge.h"

/** The index of the fault found so far that made the run's answer to a part wrong, or -1. */
int effect_find_maker(const Judge *judge, Part part);

/** Sets Findings::produced_by, and the Fault::effect of every fault. There must be one. */
void effect_describe(const Judge *judge);

#endif
