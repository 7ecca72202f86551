/**
 * @file
 * The referee's finding, printed.
 */
#ifndef BINGO_FAULT_REPORT_H
#define BINGO_FAULT_REPORT_H

#include "referee/referee.h"

/** Prints a fault's story, the source around the line that caused it, and its effect. */
void print_fault(const Fault *fault, const Recording *recording);

/** Prints a fault as a JSON object, with the command that replays it; or `null` for none. */
void print_json_fault(const Fault *fault, const Recording *recording, const char *command);

/** Prints `FILE:LINE` and the source from `context` lines above that line to as many below. */
void print_source(const Recording *recording, int line, int context);

#endif
