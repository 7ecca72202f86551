/**
 * @file
 * The referee's notes on a run. referee.c finds what is wrong; blame.c finds the step that caused
 * a missed mark or win; verdict.c puts the other faults into words.
 */
#ifndef BINGO_JUDGE_H
#define BINGO_JUDGE_H

#include "game/rules.h"
#include "referee/referee.h"
#include "replay/state.h"

/** What the rules and the run each say of one board. */
typedef struct {
    Winner truth;   /**< How it really wins; all zeros if it never does. */
    int win_step;   /**< The step of its first win in the pass being judged, if after its start. */
    int reset_step; /**< The step of its latest reset so far, or 0. */
} BoardNotes;

/** A run being judged. */
typedef struct {
    const Game *game;           /**< The game. */
    const Recording *recording; /**< The run. */
    Fault *fault;               /**< Receives the first fault. */
    State state;                /**< The run, to look at any step of. */

    Timetable table;    /**< When each number is drawn. */
    Winner *ranking;    /**< The true winners, in order. */
    int winner_count;   /**< How many there are. */
    BoardNotes *boards; /**< For each board, from index 0. */
    int *first_due;     /**< By turn: the first cell that it marks, as an index in Game::cells. */
    int *next_due;      /**< By cell: the next of that turn. Both end with -1. */
    int *mark_step;     /**< By cell: the step of its latest mark so far, or 0. */

    int pass;      /**< The pass being judged. */
    int start;     /**< Its first step. */
    int end;       /**< Its last step. */
    int turn;      /**< The turn being judged, or 0. */
    int turn_step; /**< The step that drew it, or else the pass's first. */
} Judge;

/** The event of a step. */
static inline const Event *judge_event(const Judge *judge, int step) {
    return &judge->recording->events[step - 1];
}

/** The latest step from `from` to `to` of this kind and board, or 0. */
int judge_find(const Judge *judge, int from, int to, EventKind kind, int board);

/** Notes the step that caused the fault, and the one that shows it. Returns its source line. */
int judge_blame(Judge *judge, int step, int shown_step);

/** Starts a fault, with an empty story. */
Text *judge_accuse(Judge *judge, FaultKind kind, int turn, int board);

/** Adds a sentence if a board may still hold a mark from an earlier pass. */
void judge_suspect_old_marks(Judge *judge, int board);

/** @name Each of these describes a fault, and returns true for the caller to pass on. */
/** @{ */

/** The turn ended at `end` with a cell, an index in Game::cells, unmarked. */
bool blame_missed_mark(Judge *judge, int place, int end);
/** The turn ended at `end` without this win. */
bool blame_missed_win(Judge *judge, Winner truth, int end);
/** The pass ended without this win, which is not due on any turn that it played in order. */
bool verdict_win_not_found(Judge *judge, Winner truth);
/** The mark at `step` is of a number not yet drawn. */
bool verdict_wrong_mark(Judge *judge, int step);
/** The mark at `step` was carried into the pass. */
bool verdict_old_state(Judge *judge, int step);
/** The event at `step` is not on the turn, or has not the number, that the draws give. */
bool verdict_wrong_draw(Judge *judge, int step);
/** The win at `step` is the board's second. */
bool verdict_double_win(Judge *judge, int step);
/** The win at `step` has the wrong turn or score. */
bool verdict_wrong_win(Judge *judge, int step);
/** The answer to a part is not `truth`, or is missing. */
bool verdict_wrong_answer(Judge *judge, Part part, int step, Winner truth);
/** The run's last step is a halt. */
bool verdict_halt(Judge *judge);

/** @} */

/** The true answer to a part. */
Winner judge_true_answer(const Judge *judge, Part part);

/** Says in Fault::effect how the run's answers compare with the true ones. */
void verdict_effect(Judge *judge);

/** Works out what the rules say of a game. Call judge_free() even if memory runs out. */
bool judge_init(Judge *judge, const Game *game, const Recording *recording, Fault *fault);

/** Frees the notes. */
void judge_free(Judge *judge);

#endif
