/**
 * @file
 * Printing. Results go to standard output and remarks to standard error, and users' text in
 * either stays text.
 */
#ifndef BINGO_OUTPUT_H
#define BINGO_OUTPUT_H

#include <stdio.h>

#include "base/suggest.h"
#include "base/text.h"
#include "game/game.h"

/** What the program exits with. */
typedef enum {
    STATUS_OK,   /**< Success. */
    STATUS_NO,   /**< A plain no: no such winner, a fault found, a check failed. */
    STATUS_ERROR /**< Bad usage, bad input or an I/O failure. */
} Status;

/** The most columns that a line of ours takes, so that it fits a terminal of 80. */
enum { OUTPUT_WIDTH = 79 };

/** How text can look on a terminal. */
typedef enum { PLAIN, BOLD, DIM, RED, GREEN, YELLOW } Style;

/** The escape code of a style for standard output; "" off a terminal or under `NO_COLOR`. */
const char *style(Style wanted);

/** Prints a line on standard error, with any control character in it made harmless. */
void remark(const char *format, ...) PRINTF_LIKE(1, 2);

/** The same, after "bingo: ". Returns ::STATUS_ERROR. */
Status complain(const char *format, ...) PRINTF_LIKE(1, 2);

/** Complains that there is no such `thing`, with the suggestion or else with `advice`. */
Status complain_unknown(const Suggestion *suggestion, const char *thing, const char *advice);

/** Prints a string on standard output, with `?` for each control character but a line feed. */
void print_harmless(const char *string);

/** Prints a paragraph harmlessly, broken into lines that fit 80 columns after `indent` spaces. */
void print_wrapped(const char *paragraph, int indent);

/** Adds a word to a command that the user may paste into a shell, quoted if it must be. */
void add_shell_word(Text *command, const char *word);

/** Flushes standard output. Returns `status`, or complains if the output was not all written. */
Status output_finish(Status status);

#endif
