/**
 * @file
 * The two kinds of block that the reports of a check are made of.
 */
#ifndef BINGO_PARAGRAPH_H
#define BINGO_PARAGRAPH_H

#include "base/text.h"

/** Prints a blank line and a paragraph, in printf form. */
void print_paragraph(const char *format, ...) PRINTF_LIKE(1, 2);

/** Prints `lead` and a command that can be pasted into a shell. `words` ends with NULL. */
void print_shell_command(const char *lead, const char *const *words);

#endif
