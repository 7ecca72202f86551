/**
 * @file
 * From the log of a process to a Recording. The log may be any bytes at all.
 */
#ifndef BINGO_LOG_READER_H
#define BINGO_LOG_READER_H

#include "learner/activity.h"
#include "learner/recorder/debug_info.h"
#include "trace/recording.h"

/** The limits of a run that no option changes. */
enum {
    MAX_HEAP_BYTES = 512 << 20,    /**< What the program may hold of the heap at once. */
    MAX_PROGRAM_OUTPUT = 8 << 20,  /**< What it may print. */
    MAX_ECHOED_BYTES = 16 << 10, /**< What is shown of that as it comes. */
    MAX_CALL_DEPTH = 270000        /**< So many calls do not fit in the usual stack of 8 MB. */
};

/** What a log is read into, and how. */
typedef struct {
    const DebugInfo *info; /**< Of the executable that writes the log. */
    Recording *recording;  /**< Its Memory has the declarations. It gets the rest. */
    ActivityLog *activity; /**< Gets all that the program did, or is NULL. */
    int max_steps;         /**< The run is halted after so many. */
    uint64_t stack_bytes; /**< The stack that the program has when it is not recorded, or 0. */
    bool echoes;           /**< What is printed goes to our standard error too. */
    /**
     * The process runs a solver, whose steps the recording has already. Only its variables are
     * wanted, and nothing is a fault.
     */
    bool is_solver;
} LogSettings;

/** How a process ended, as seen from outside. */
typedef struct {
    bool timed_out; /**< It was killed at its deadline. */
    int signal;     /**< The signal that killed it, or 0. */
    int status;     /**< Otherwise, its exit status. */
} LogEnd;

/** A log that is being read. */
typedef struct LogReader LogReader;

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
