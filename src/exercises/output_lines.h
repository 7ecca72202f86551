/**
 * @file
 * Comparing what a program printed with what it should print. The words of each line count. Blank
 * lines do not, and nor does the amount of white space around a word.
 */
#ifndef BINGO_OUTPUT_LINES_H
#define BINGO_OUTPUT_LINES_H

#include "base/text.h"

/** The lines of a text that are not blank. */
typedef struct {
    char *text;   /**< A copy of the text, cut up. */
    char **lines; /**< The lines, without their endings. */
    int count;    /**< How many there are. */
} OutputLines;

/** Splits a text, for output_lines_free(). */
OutputLines output_lines_split(const char *text);

/** Frees the lines. */
void output_lines_free(OutputLines *lines);

/** Whether both have a line at `index`, and those hold the same words. */
bool output_lines_agree(const OutputLines *wanted, const OutputLines *given, int index);

/** The index of the first line in which they disagree, or -1 if there is none. */
int output_first_difference(const OutputLines *wanted, const OutputLines *given);

/** Whether two outputs agree. If not, `difference` is a sentence that says where they part. */
bool outputs_match(const char *wanted, const char *given, Text *difference);

/** Finds the offset in `given` of its first wrong word. Returns false if it has no wrong line. */
bool output_first_wrong_byte(const char *wanted, const char *given, size_t *offset);

#endif
