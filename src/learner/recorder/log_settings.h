/**
 * @file
 * What the log of a process is read into, and within which limits.
 */
#ifndef BINGO_LOG_SETTINGS_H
#define BINGO_LOG_SETTINGS_H

#include "learner/activity.h"
#include "learner/recorder/debug_info.h"
#include "trace/recording.h"

/** The limits of a run that no option changes. */
enum {
    MAX_HEAP_BYTES = 512 << 20,   /**< What the program may hold of the heap at once. */
    MAX_PROGRAM_OUTPUT = 8 << 20, /**< What it may print. */
    MAX_ECHOED_BYTES = 16 << 10,  /**< What is shown of that as it comes. */
    MAX_CALL_DEPTH = 270000       /**< So many calls do not fit in the usual stack of 8 MB. */
};

/** What a log is read into, and how. */
typedef struct {
    const DebugInfo *info; /**< Of the executable that writes the log. */
    Recording *recording;  /**< Its Memory has the declarations. It gets the rest. */
    ActivityLog *activity; /**< Gets all that the program did, or is NULL. */
    int max_steps;         /**< The run is halted after so many. */
    bool halts_repeats;    /**< It is also halted once it only repeats itself: see repeats.h. */
    uint64_t stack_bytes;  /**< The stack that the program has when it is not recorded, or 0. */
    bool echoes;           /**< What is printed goes to our standard error too. */
    /**
     * The process runs a solver, whose steps the recording has already. Only its variables are
     * wanted, and nothing is a fault.
     */
    bool is_solver;
} LogSettings;

/** A log that is being read. */
typedef struct LogReader LogReader;

#endif
