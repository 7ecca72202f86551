/**
 * @file
 * The code on a worksheet: the functions of a solver that play a pass or give an answer.
 */
#ifndef BINGO_WORKSHEET_CODE_H
#define BINGO_WORKSHEET_CODE_H

#include <stdio.h>

#include "trace/recording.h"

/** Writes `length` bytes as the text of an HTML element. */
void write_html_text(FILE *out, const char *text, size_t length);

/** Writes those functions of a run as plain C, with their line numbers. */
void write_worksheet_code(FILE *out, const Recording *run);

/** Writes what each helper does that those functions call, since the sheet does not show it. */
void write_worksheet_helpers(FILE *out, const Recording *run);

#endif
