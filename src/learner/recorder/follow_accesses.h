/**
 * @file
 * Follows what a run reads and writes.
 */
#ifndef BINGO_FOLLOW_ACCESSES_H
#define BINGO_FOLLOW_ACCESSES_H

#include "learner/recorder/reader_state.h"

/** Takes a ::LOG_LOAD. If it shows a write that no hook saw, that is recorded now. */
void follow_load(LogReader *reader, const LogRecord *record);

/** Takes a ::LOG_STORE. */
void follow_store(LogReader *reader, const LogRecord *record);

/** Takes a record of that `kind` whose data lies at its `a`: a write, a move or a copy. */
void follow_data(LogReader *reader, LogKind kind, const LogRecord *record);

/** Takes a ::LOG_FILL. */
void follow_fill(LogReader *reader, const LogRecord *record);

/** Takes a ::LOG_PEEK. */
void follow_peek(LogReader *reader, const LogRecord *record);

#endif
