/**
 * @file
 * Reading a sanitizer's report: what went wrong, in plain words, and where.
 *
 * Among its prose are lines that start with `frame`, one for each call on the stack from the
 * innermost, and with `block`, for code that ran last. Both go on in ::PLACE_FORMAT.
 */
#ifndef BINGO_SANITIZER_LOG_H
#define BINGO_SANITIZER_LOG_H

#include "os/process.h"

/** In a report of UBSan, what stands between the place and the words. */
#define UNDEFINED_MARK ": runtime error: "

/** The first line of a text that holds one of `signs`, which end in NULL; or NULL. */
const char *first_line_with(const char *text, const char *const *signs);

/** The line of a program's error output at which a sanitizer's report starts, or NULL. */
const char *sanitizer_report_start(const Process *process);

/** Cuts that report off with its heading, which leaves what the program itself printed. */
void sanitizer_report_remove(Process *process);

/** Whether the report tells of a crash. If so, `note` is a phrase such as "it divided by zero". */
bool sanitizer_log_cause(const char *report, Text *note);

/** The line of the source `file` of `executable` that the report points to, or 0. */
int sanitizer_log_line(const char *report, const char *executable, const char *file);

#endif
