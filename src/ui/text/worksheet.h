/**
 * @file
 * Worksheets and their key, as HTML to print. A sheet fills one A4 or Letter page in black and
 * white.
 */
#ifndef BINGO_WORKSHEET_H
#define BINGO_WORKSHEET_H

#include <stdio.h>

#include "solvers/solver.h"

/** What a file of sheets and a key both have near their start. */
#define WORKSHEET_MARKER "<meta name=\"generator\" content=\"bingo worksheet\">"

/** Writes what comes before the first sheet, or before the first part of the key. */
void worksheet_begin(FILE *out, const char *title);

/** Writes one student's sheet. It does not name the pitfall. `number` is the seed of the game. */
void worksheet_add_sheet(FILE *out, const Solver *pitfall, long long number, const Game *game);

/** Writes the answers to that sheet, and the commands that replay it. */
void worksheet_add_key(FILE *out, const Solver *pitfall, long long number, const Game *game);

/** Writes what comes after the last. */
void worksheet_end(FILE *out);

#endif
