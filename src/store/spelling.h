/**
 * @file
 * The values of a result as text that is safe in a terminal, a page or a spreadsheet.
 */
#ifndef BINGO_SPELLING_H
#define BINGO_SPELLING_H

#include <stdio.h>

#include "store/query.h"

/** Writes a value, with an escape such as `\x1b` for each control character. A blob is in hex. */
void value_write(FILE *out, const Value *value);

/** Writes a string as one field of CSV, quoted and kept from being run as a formula. */
void csv_write_text(FILE *out, const char *text);

/** Writes a line of CSV to the `FILE` at `context`. It suits both functions of a RowSink. */
bool csv_write_row(void *context, const Value *values, int count);

#endif
