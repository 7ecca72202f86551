/**
 * @file
 * From the log of a process to a Recording. The log may be any bytes at all.
 */
#ifndef BINGO_LOG_READER_H
#define BINGO_LOG_READER_H

#include "learner/recorder/log_settings.h"

/** How a process ended, as seen from outside. */
typedef struct {
    bool timed_out; /**< It was killed at its deadline. */
    int signal;     /**< The signal that killed it, or 0. */
    int status;     /**< Otherwise, its exit status. */
} LogEnd;

/** Starts to read. What the settings point to is borrowed until log_reader_finish(). */
LogReader *log_reader_new(const LogSettings *settings);

/** Reads the next bytes for the LogReader at `context`. False means that the run is over. */
bool log_reader_take(void *context, const void *bytes, size_t size);

/** Reads the records that a process, which has ended, left unsent in its ring. */
void log_reader_take_rest(LogReader *reader, const SharedLog *shared);

/** Whether the process got as far as starting its hooks. */
bool log_reader_has_started(const LogReader *reader);

/**
 * Completes the recording, with its halt, its fault and its leaks, and frees the reader.
 * @return NULL; or what makes the Memory unfit to be read.
 */
const char *log_reader_finish(LogReader *reader, LogEnd end);

#endif
