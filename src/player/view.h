/**
 * @file
 * What a front end shows of a player at its step. Both ask here, so both say the same, and neither
 * gives away the answer to a question that is open.
 */
#ifndef BINGO_VIEW_H
#define BINGO_VIEW_H

#include "player/player.h"

/** What a note is about. */
typedef enum {
    NOTE_QUESTION, /**< A question that is open. */
    NOTE_REVEAL,   /**< The answer to the question before. */
    NOTE_RESULT,   /**< A run's answers, or the referee's word that all is well. */
    NOTE_FAULT,    /**< A fault. */
    NOTE_HINT      /**< Which key to press. */
} NoteKind;

/** A paragraph to show under the replay. */
typedef struct {
    NoteKind kind;  /**< What it is about. */
    char label[64]; /**< Its first words, such as "Fault 2 of 21:". */
    Text text;      /**< The rest. */
} Note;

/** The most notes that a step has. */
enum { MAX_NOTES = 6 };

/** Fills in the notes of this step, in the order to show them. Returns how many there are. */
int view_notes(const Player *player, Note notes[MAX_NOTES]);

/** The question that is open at this step, or NULL. */
const Prediction *view_open_question(const Player *player);

/** Whether a timeline may mark the wins and faults to come. In predict mode it may not. */
bool view_shows_future(const Player *player);

/** Whether a run's line, boards and variables may be read. Beside an open question, only the
 * leading run's may: draw the other's boards and source with no step or line picked out. */
bool view_shows_step(const Player *player, const PlayedRun *run);

/** Sets `sentence` to what a run's step did, or to why that is held back. */
void view_sentence(const Player *player, const PlayedRun *run, Text *sentence);

/** The fault to point out on a run now, or NULL. Call its line a cause only if Fault::blamed. */
const Fault *view_fault(const Player *player, const PlayedRun *run);

/** The board to keep in sight, from 1: the fault's, the followed one, or the latest worked on. */
int view_board(const Player *player);

/** Whether to show a cell of a board (from 1) as a mark that the run has lost. */
bool view_mark_is_lost(const Player *player, const PlayedRun *run, int board, int cell);

/** Whether to show a cell of a board (from 1) as marked in only one of two runs. */
bool view_cell_differs(const Player *player, int board, int cell);

/** A board's marks as bits. */
typedef struct {
    int board;      /**< Whose they are, from 1: view_board(). */
    uint64_t word;  /**< The marks, with cell 0 as the lowest bit. */
    bool has_mask;  /**< This step sets or tests bits of that board, or is the win that followed. */
    uint64_t mask;  /**< Those bits. */
    bool is_tested; /**< They are tested, so `word & mask` is worth showing. */
} BoardBits;

/** The bits to show of a run whose State::has_bits is set. */
BoardBits view_bits(const Player *player, const PlayedRun *run);

/** A source file of a run, as it is to be shown: a solver's as plain C, unless macros are on. */
SourceFile view_source(const Player *player, const PlayedRun *run, int file);

/**
 * With two runs at a fault: the line of `run` to show whole beside that of the other, in file 0.
 * These are the lines in which their sources differ there. Where the run at fault only lacks a
 * line, its own is the fault's. It is 0 for both if there is no such pair.
 */
int view_differing_line(const Player *player, const PlayedRun *run);

#endif
