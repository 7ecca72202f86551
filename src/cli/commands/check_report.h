/**
 * @file
 * Telling what `bingo check` found.
 */
#ifndef BINGO_CHECK_REPORT_H
#define BINGO_CHECK_REPORT_H

#include "check/check.h"
#include "cli/command.h"

/** All that a report draws on. */
typedef struct {
    const Arguments *args;  /**< The command line. */
    const Subject *subject; /**< The program. */
    const Verdict *verdict; /**< What came of it. */
    const char *saved;      /**< The file that now holds the failing game, or NULL. */
} CheckReport;

/** Prints the report for a person. */
void print_verdict(const CheckReport *report);

/** Prints it as JSON. */
void print_verdict_json(const CheckReport *report);

/** Prints the failing game, and what happened on it. */
void print_failure(const CheckReport *report);

/** Prints how to keep that game and replay it. */
void print_next_steps(const CheckReport *report);

/** Prints the last few lines that a program printed on each stream, if it printed any. */
void print_last_output(const CheckReport *report, const Process *process);

/** Prints a paragraph after a blank line, in printf form. */
void print_paragraph(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
