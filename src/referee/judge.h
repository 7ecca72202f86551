/**
 * @file
 * The referee's notes on a solver's run: what the rules say, what the run as a whole reported, and
 * how far the walk through its steps has come.
 *
 * Notes that hold a step are never cleared. A step below Judge::start is from an earlier pass, and
 * one below Judge::turn_step is from an earlier turn.
 */
#ifndef BINGO_JUDGE_H
#define BINGO_JUDGE_H

#include "game/rules.h"
#include "replay/state.h"
#include "trace/findings.h"

/** What the rules and the run each say of one board. */
typedef struct {
    Winner truth;     /**< How it really wins; all zeros if it never does. */
    int rank;         /**< Its index in Judge::ranking, if it wins. */
    bool won_rightly; /**< Some pass of the run reports its true win. */

    int win_step;        /**< Read ahead: its first win in the pass. */
    int last_visit_step; /**< Read ahead: its last visit in the pass. */
    int last_test_step;  /**< Read ahead: its last test in the pass. */

    int latest[EVENT_KINDS]; /**< By kind: the step of its latest event so far. */
    int passed_test_step;    /**< The latest test so far that found a lane full. */
    int slide_step;          /**< The latest removal that moved it into the loop's own slot. */
    int jump_step;           /**< The latest move of the index that jumped over it. */
    int fault_step;          /**< Where the walk stood when it last found fault with the board. */
    int cause_step;          /**< The step that was named for that fault. */
} BoardNotes;

/** What is known of one cell of one board. */
typedef struct {
    int next_due;      /**< The next cell that the same turn marks, or -1. */
    int mark_step;     /**< Read ahead: its first mark in the pass. */
    int old_mark_step; /**< Its latest mark in an earlier pass, or 0. */
    int lost_step;     /**< Where the walk stood when it found the mark lost. */
} CellNotes;

/** How a pass plays, read ahead from its events. */
typedef struct {
    int number;               /**< Counted from 1; 0 if the run declares no pass. */
    bool seeks[GOAL_ALL + 1]; /**< By ::Goal: the winners that it must report. */
    bool in_order;            /**< It marks boards turn after turn, so each turn can be judged. */
    bool backwards;           /**< Its loop visits the list from the end to the start. */
    bool removal_skips; /**< Somewhere, a removal from slot i is followed by a visit of i + 1. */
    int only_board;     /**< The one board that the pass is for, or 0 if it is for all. */
    int carried_step;   /**< The step at which it reports its first old mark, or 0. */
} PassNotes;

/** A run being judged. */
typedef struct {
    const Game *game;           /**< The game. */
    const Recording *recording; /**< The run. */
    Findings *findings;         /**< Receives the faults. */
    State state;                /**< For the list of boards in play. It only moves forward. */

    Timetable table;    /**< When each number is drawn. */
    Winner *ranking;    /**< The true winners, in order. */
    int winner_count;   /**< How many there are. */
    BoardNotes *boards; /**< For each board, from index 0. */
    CellNotes *cells;   /**< For each of Game::cells. */
    int *first_due;     /**< By turn: the first cell that it marks, or -1. */

    int answer_step[PART_LAST + 1]; /**< By ::Part: the step of its final answer, or 0. */
    bool is_wrong[PART_LAST + 1];   /**< By ::Part: its answer is wrong, or owed and missing. */
    bool results_are_right;         /**< It returns, and no win or answer of it is wrong. */
    bool names_only_records;        /**< Each win that it reports is a candidate for an answer. */
    bool names_a_middle_winner;     /**< It reports a win that is neither the first nor the last. */
    int unreported_marks;           /**< Marks that were not reported, and not held against it. */

    PassNotes pass;   /**< The pass being judged. */
    int start;        /**< Its first step. */
    int end;          /**< Its last step. */
    int step;         /**< The step that the walk has come to. */
    int turn;         /**< The turn being judged, or 0. */
    int turn_step;    /**< The step that drew it, or else the pass's first. */
    int break_step;   /**< The latest break so far. */
    int visit_step;   /**< The latest visit so far, of any board. */
    int board_step;   /**< The latest event so far that names a board. */
    int scanned_step; /**< The loop's moves are worked out up to this step. */
} Judge;

/** Works out what the rules say of the game, and what the run's wins and answers are worth. */
void judge_init(Judge *judge, const Game *game, const Recording *recording, Findings *findings);

/** Frees the notes. */
void judge_free(Judge *judge);

/** The event of a step. */
static inline const Event *judge_event(const Judge *judge, int step) {
    return &judge->recording->events[step - 1];
}

/** The notes on a board, counted from 1. */
static inline BoardNotes *judge_board(const Judge *judge, int board) {
    return &judge->boards[board - 1];
}

/** The index in Game::cells of a cell of a board. */
static inline int judge_cell_index(const Judge *judge, int board, int cell) {
    return (board - 1) * game_area(judge->game) + cell;
}

/** The turn that first draws the number in a cell of a board, or `NEVER`. */
int judge_turn_due(const Judge *judge, int board, int cell);

/** The true answer to a part; all zeros if nobody wins. */
Winner judge_true_answer(const Judge *judge, Part part);

/** The run's final answer to a part; all zeros if it gives none. */
Winner judge_given_answer(const Judge *judge, Part part);

/** Whether a win event has its board's true turn and score. */
bool judge_win_is_right(const Judge *judge, const Event *win);

/** The first win that the pass reports for a board, sooner or later; NULL if it never does. */
const Event *judge_reported_win(const Judge *judge, int board);

/** A fault of the pass being judged, with no step and an empty story. */
Fault judge_fault(const Judge *judge, FaultKind kind, int turn, int board);

/** Names `step` as where the trouble shows, without blaming it. Returns its source line. */
int judge_show(const Judge *judge, Fault *fault, int step, int shown_step);

/** Names `step` as the cause, which is best seen at `shown_step`. Returns its source line. */
int judge_blame(const Judge *judge, Fault *fault, int step, int shown_step);

/** Adds a fault to the findings. Past their limit it is only counted, unless it bears on an answer.
 */
void judge_add(Judge *judge, const Fault *fault);

#endif
