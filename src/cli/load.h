/**
 * @file
 * From the words of a command line to a game and a solver. What fails here has complained.
 */
#ifndef BINGO_LOAD_H
#define BINGO_LOAD_H

#include "cli/command.h"
#include "cli/game_file.h"
#include "solvers/solver.h"
#include "ui/print/progress_bar.h"

/** The option of every command that reads a game. */
#define DRAWS_OPTION \
    { "--draws", "FILE", "take the draws from FILE; GAME then holds boards alone", false }

/** The option of every command that records a run. */
#define MAX_EVENTS_OPTION \
    { "--max-events", "N", "allow a run N events, instead of 20000000", false }

/** The option of every command whose result is data. */
#define JSON_OPTION \
    { "--json", NULL, "print the result as JSON", false }

/** Opens the game at `path`, and the file of `--draws` if given. Close both whatever it returns. */
bool game_files_open(const Arguments *args, const char *path, GameFile *file, GameFile *draws);

/** Remarks how a game was read: so many draws, so many boards of such a size. */
void remark_how_read(int draw_count, int board_count, int side);

/** Reads the game at `path`, with the draws of `--draws` if given, and remarks how. */
bool load_game(const Arguments *args, const char *path, Game *game);

/** The solver of this name, or NULL. */
const Solver *load_solver(const char *name);

/** Reads `--max-events`, or its default. */
bool load_max_events(const Arguments *args, int *max_events);

#endif
