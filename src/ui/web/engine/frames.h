/**
 * @file
 * What the page draws of its runs, apart from their variables. The run being stepped comes first.
 */
#ifndef BINGO_FRAMES_H
#define BINGO_FRAMES_H

#include "ui/web/engine/host.h"

/** Replies with what holds for the whole of each run: its source, its wins and its faults. */
EXPORTED void engine_runs(void);

/** Replies with what each run shows at this step, and with the notes on the step. */
EXPORTED void engine_frames(void);

#endif
