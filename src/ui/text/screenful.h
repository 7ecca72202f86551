/**
 * @file
 * Printing no more than fits the terminal, so that the start of a report does not scroll away.
 */
#ifndef BINGO_SCREENFUL_H
#define BINGO_SCREENFUL_H

/** Prints something on standard output. It may be called twice, and must print the same. */
typedef void ScreenPrinter(const void *context);

/**
 * Prints the first lines of what `printer` prints: as many as leave `spare_rows` rows of the
 * terminal free. Off a terminal it prints them all. Text that has to be cut has no colours.
 * @return How many lines were left out.
 */
int print_screenful(ScreenPrinter *printer, const void *context, int spare_rows);

#endif
