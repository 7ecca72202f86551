/**
 * @file
 * The report that a language or a sanitizer prints on standard error when a program crashes.
 */
#ifndef BINGO_CRASH_REPORT_H
#define BINGO_CRASH_REPORT_H

#include <stdint.h>

#include "os/process.h"

/** Whether a program crashed: a signal ended it, or it left with a report and an exit code. */
bool process_crashed(const Process *process);

/** Whether an interpreter says that it could not compile the program. */
bool reports_syntax_error(const Process *process);

/**
 * A hash of what the report says of the kind of crash and its source lines. Two crashes with one
 * cause have the same, whatever the game. It is 0 if the report says nothing, or there is none.
 */
uint64_t crash_signature(const Process *process);

#endif
