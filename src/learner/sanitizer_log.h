/**
 * @file
 * Reading a sanitizer's report: what went wrong, in plain words, and where.
 *
 * Among its prose are lines that start with `frame`, one for each call on the stack from the
 * innermost, and with `block`, for code that ran last. Both go on in ::PLACE_FORMAT.
 */
#ifndef BINGO_SANITIZER_LOG_H
#define BINGO_SANITIZER_LOG_H

#include "base/text.h"

/** Whether the report tells of a crash. If so, `note` is a phrase such as "it divided by zero". */
bool sanitizer_log_cause(const char *report, Text *note);

/** The line of the source `file` of `executable` that the report points to, or 0. */
int sanitizer_log_line(const char *report, const char *executable, const char *file);

#endif
