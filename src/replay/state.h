/**
 * @file
 * The state of a run at a step: its events applied, in order, to empty boards.
 *
 * The state depends on the step alone, and not on the way there. No solver is ever run again.
 */
#ifndef BINGO_STATE_H
#define BINGO_STATE_H

#include "replay/frees.h"
#include "trace/bingo.h"
#include "trace/recording.h"

/** What a cell holds in State::marks. */
typedef enum { UNMARKED, MARKED_NOW, MARKED_BEFORE /**< Carried into this pass. */ } Mark;

/** What this pass has said of one board. */
typedef struct {
    int win_step;     /**< The step of its first win, or 0. That event has the turn and score. */
    int rank;         /**< Its place among the winners so far, from 1, or 0. */
    int removed_step; /**< The step that took it off the list, or 0. */
    bool flagged;     /**< Its flag is set. */
    bool is_touched;  /**< It is in State::touched. */
} BoardState;

/** A run, stopped after one of its steps. Arrays by board start with board 1 at index 0. */
typedef struct {
    const Game *game;           /**< Borrowed. */
    const Recording *recording; /**< Borrowed. */
    bool has_boards;            /**< The run's steps tell of the game: draw the boards. */
    bool has_marks;             /**< The run draws and marks. A closed form does not. */
    bool has_list;              /**< The run's index walks the boards: draw the slots. */
    bool has_bits;              /**< The run holds marks as bits: draw the word and the mask. */

    MemoryView memory;    /**< Its variables, if the recording has a Memory. */
    Frees frees;          /**< For a program, the blocks that it frees. */
    Numbers mark_steps;   /**< For a program, the steps that mark a cell, */
    size_t marks_applied; /**< and how many of them have been applied. */
    int step;             /**< How many events are applied; 0 is before the first. */
    const Event *event;   /**< The latest of them, or NULL at step 0. */
    int pass;             /**< The current pass, or 0. */
    int pass_step;        /**< For a solver, the step that started it; or 0. */
    Goal goal;            /**< Which winner that pass looks for. */
    int turn;             /**< The current turn, or 0. */
    int board;            /**< The board last worked on in this turn, from 1, or 0. */
    int lone_board;       /**< As lone_board_of_pass() gives it for this pass. */
    int visit_line;       /**< The line of the latest visit, or 0. */
    bool index_is_named;  /**< That line reports a plain variable as the loop's index. */
    char index_name[32];  /**< The name of that variable, such as "i"; or else "the index". */
    int index;            /**< The loop's index as the code holds it, or ::NO_INDEX. */
    uint8_t *marks;       /**< A ::Mark for each cell of each board. */
    BoardState *boards;   /**< One for each board. */
    Numbers touched;      /**< The boards that this pass has worked on. */
    int *slots;           /**< The list of boards in play, each counted from 1. */
    int slot_count;       /**< Its length. */
    Winner *winners;      /**< This pass's winners so far, by rank. */
    int winner_count;     /**< How many there are. */
    int answer_step[PART_LAST + 1]; /**< By ::Part, the step of the latest answer so far, or 0. */
} State;

/** Starts at step 0. Free it with state_free(). */
void state_init(State *state, const Game *game, const Recording *recording);

/** Frees all that a state holds. The game and the recording stay the caller's. */
void state_free(State *state);

/** Goes to a step, forward or back. A step beyond either end means that end. */
void state_seek(State *state, int step);

/** The marks of a board, counted from 1: a ::Mark for each cell. */
const uint8_t *state_marks(const State *state, int board);

/** The answer given so far to a part; all zeros if there is none. */
Winner state_answer(const State *state, Part part);

/** Whether every cell of a lane of a board is marked. */
bool state_lane_is_full(const State *state, int board, int lane);

/** The cell of State::board that this step marks, or that it tests the lanes of; or ::NO_PLACE. */
int state_cell(const State *state);

/** The lane of State::board that this step tests or wins with, or ::NO_PLACE. */
int state_lane(const State *state);

/** The marks of a board of at most 8x8 as a word, with cell 0 as the lowest bit. */
uint64_t state_word(const State *state, int board);

/** Whether a step, counted from 1, is the first of a turn. */
bool step_starts_turn(const Recording *recording, int step);

/** For a solver that plays a pass for each board: the board of the pass that starts at
 * `pass_step`. For any other, 0. */
int lone_board_of_pass(const Recording *recording, int pass_step);

#endif
