/**
 * @file
 * Finding the winners of the game that a command line names: by the tuned path, which keeps no
 * boards, or with a solver.
 */
#ifndef BINGO_SOLUTION_H
#define BINGO_SOLUTION_H

#include "cli/command.h"
#include "parse/fast/stream.h"
#include "ui/text/solution_report.h"

/** Reads the game and answers the request, or complains. Call solution_free() either way. */
bool solution_find(Solution *solution, SolveRequest request, Reader reader, const Arguments *args);

/** Frees what a solution holds. */
void solution_free(Solution *solution);

#endif
