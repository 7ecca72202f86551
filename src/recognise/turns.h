/**
 * @file
 * Turns single looks at cells into passes, turns, visits and matches.
 */
#ifndef BINGO_TURNS_H
#define BINGO_TURNS_H

#include "recognise/sightings.h"

/** How far one board has been played. */
typedef struct {
    int pass;          /**< The last pass that it was played in, or 0. */
    int turn;          /**< Its latest turn in that pass. */
    int old_mark_pass; /**< The last pass in which one of its old marks was read. */
} BoardProgress;

/** The game, as far as a program has played it. */
typedef struct {
    const Game *game;      /**< Borrowed. */
    Sightings *seen;       /**< Receives what is seen. */
    BoardProgress *boards; /**< For each board, from index 0. */
    int *fetch_steps;      /**< For each draw: the step that last fetched it from its store. */
    int *latest_matches;   /**< For each cell: its latest match, or -1. */
    int open_match;        /**< The match that the next write would be the mark of, or -1. */
    int looks;             /**< How many looks there have been. */
    int last_cell;         /**< The cell of the latest look, or -1, */
    int last_turn;         /**< its turn, */
    int last_step;         /**< its step, */
    bool last_was_equal;   /**< and whether it was a match. */
    int turns_of_cell;     /**< How many turns in a row that cell has been held against. */
    int tested_board;      /**< The board whose marks the current step has read, or 0, */
    uint64_t tested_cells; /**< and which those are, as in BoardVisit::looked. */
} Turns;

/** Starts before the first look. */
void turns_init(Turns *turns, const Game *game, Sightings *seen);

/** Notes that a cell, loaded by `look`, was held against the draw of a turn in a certain style. */
void turns_look(Turns *turns, PlayStyle style, int cell, int turn, bool is_equal, Access look);

/** Notes that a cell's mark was read. `mark_pass` and `mark_step` say when it had been made. */
void turns_read_mark(Turns *turns, int cell, int mark_pass, int mark_step, Access read);

/** Notes the end of a step. */
void turns_end_step(Turns *turns, int step);

/** Frees what is not in the sightings. */
void turns_free(Turns *turns);

#endif
