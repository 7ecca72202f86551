/**
 * @file
 * What was found wrong with a run, printed.
 */
#ifndef BINGO_FAULT_REPORT_H
#define BINGO_FAULT_REPORT_H

#include "referee/referee.h"
#include "ui/print/json.h"

/** How a solver's source is shown. A program's is always shown as it was written. */
typedef enum {
    SOURCE_PLAIN,      /**< As plain C. */
    SOURCE_WITH_MACROS /**< With its `TRACE_` macros. */
} SourceForm;

/** Prints `FILE:LINE` of a step, and the source from `context` lines above it to as many below. */
void print_step_source(const Recording *recording, int step, int context, SourceForm form);

/** Prints a fault's kind and step, and whether it is caused there or only shows there. */
void print_fault_heading(const char *label, const Fault *fault);

/** Prints a fault's story, the source around its line, and its effect. */
void print_fault(const Fault *fault, const Recording *recording, SourceForm form);

/**
 * The fault at `index` as a JSON object, or `null` if there is none.
 * `replay` is the command that replays it, or NULL.
 */
json_t *fault_json(const Findings *findings, int index, const Recording *recording,
                   const char *replay);

#endif
