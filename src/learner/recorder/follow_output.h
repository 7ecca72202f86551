/**
 * @file
 * Follows what a run prints, and which places the printed values came from.
 */
#ifndef BINGO_FOLLOW_OUTPUT_H
#define BINGO_FOLLOW_OUTPUT_H

#include "learner/recorder/reader_state.h"

/** Takes a ::LOG_OUTPUT, with the ::LOG_FIELD records that came before it. */
void follow_output(LogReader *reader, const LogRecord *record);

#endif
