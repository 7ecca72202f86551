/**
 * @file
 * The referee. It holds a run's events against the rules, and never asks whose they are.
 */
#ifndef BINGO_REFEREE_H
#define BINGO_REFEREE_H

#include "base/text.h"
#include "trace/recording.h"

/** The ways in which a run can break the rules. */
typedef enum {
    FAULT_NONE,         /**< The run is clean. */
    FAULT_MISSED_MARK,  /**< A turn ends with its number unmarked on a board in play. */
    FAULT_WRONG_MARK,   /**< A cell is marked whose number has not been drawn. */
    FAULT_MISSED_WIN,   /**< A win that the pass seeks is never reported. */
    FAULT_LATE_WIN,     /**< A win is reported for a later turn than its own. */
    FAULT_FALSE_WIN,    /**< A board with no full row or column is reported as a winner. */
    FAULT_DOUBLE_WIN,   /**< A board wins twice in a pass. */
    FAULT_WRONG_SCORE,  /**< A true win has the wrong score. */
    FAULT_WRONG_ANSWER, /**< An answer is wrong or missing. */
    FAULT_OLD_STATE,    /**< A pass starts with marks. */
    FAULT_WRONG_DRAW,   /**< A draw is left out, repeated or not the game's. */
    FAULT_NEVER_ENDS,   /**< The solver had to be stopped. */
    FAULT_CUT_SHORT     /**< It crashed, ended the program or reported the impossible. */
} FaultKind;

/** The first fault of a run, and what came of it. */
typedef struct {
    FaultKind kind; /**< ::FAULT_NONE for a clean run, and then the numbers are 0. */
    int pass;       /**< The pass in which it happens. */
    int turn;       /**< The turn on which it happens, or 0. */
    int board;      /**< The board it happens to, counted from 1, or 0. */
    int cell;       /**< The cell it happens to, or ::NO_PLACE. */
    int step;       /**< The step that caused it; 0 only if the run has no steps. */
    int line;       /**< The source line of that step, or 0. */
    int shown_step; /**< The step at which it is best seen: that one, or a later one. */
    Text story;     /**< What should have happened, what did and why; or that all is well. */
    Text effect;    /**< What that did to the answers. Empty for a clean run. */
} Fault;

/** Finds the first fault of a run. Returns false if memory ran out. */
bool referee_judge(const Game *game, const Recording *recording, Fault *fault);

/** A kind as a word, such as "missed-mark". These are the `kind` of `bingo explain --json`. */
const char *fault_kind_name(FaultKind kind);

/** Whether a replay at this step should show the fault: at its cause, and where it is seen. */
bool fault_shows_at(const Fault *fault, int step);

#endif
