/**
 * @file
 * A replay as text: `bingo replay --print`.
 */
#ifndef BINGO_TRANSCRIPT_H
#define BINGO_TRANSCRIPT_H

#include "cli/command.h"
#include "player/show.h"

/**
 * Tells a run a step a line. With `one_step` it draws the show's step instead; and two runs
 * without it are drawn at the end of the first turn that leaves their marks different.
 */
Status print_replay(const Show *show, bool one_step, bool json);

#endif
