/**
 * @file
 * Follows a run through its lines and calls, and cuts it into steps.
 */
#ifndef BINGO_FOLLOW_LINES_H
#define BINGO_FOLLOW_LINES_H

#include "learner/recorder/reader_state.h"

/** The code has run straight on to the hook that returns to `pc`. False if that is elsewhere. */
bool follow_to(LogReader *reader, uint64_t pc);

/** Takes a ::LOG_BLOCK. */
void follow_block(LogReader *reader, const LogRecord *record);

/** Takes a ::LOG_ENTER. */
void follow_enter(LogReader *reader, const LogRecord *record);

/** Takes a ::LOG_LEAVE. */
void follow_leave(LogReader *reader, const LogRecord *record);

/** Takes a ::LOG_REPORT. */
void follow_report(LogReader *reader, const LogRecord *record);

#endif
