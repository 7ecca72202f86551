/**
 * @file
 * A program's fault in a novice's words, with the names and the values that its line had.
 */
#ifndef BINGO_FAULT_STORY_H
#define BINGO_FAULT_STORY_H

#include "learner/recorder/reader_state.h"

/** Tells an accident of a finished recording. The story's first line can stand alone. */
Fault fault_story(const Recording *recording, const DebugInfo *info, const Accident *accident);

#endif
