/**
 * @file
 * What was found wrong with a run. This is plain data. The referee works it out from a solver's
 * events. For a program it is worked out while the program is recorded, and stored with the run.
 */
#ifndef BINGO_FINDINGS_H
#define BINGO_FINDINGS_H

#include "base/text.h"

/** The ways in which a run can go wrong. Add to the end, and never renumber. */
typedef enum {
    FAULT_NONE,          /**< The run is clean. */
    FAULT_MISSED_MARK,   /**< A board in play does not mark a number that was drawn. */
    FAULT_WRONG_MARK,    /**< A cell is marked whose number has not been drawn. */
    FAULT_MISSED_WIN,    /**< A win that the run needs is never noticed. */
    FAULT_LATE_WIN,      /**< A win is given to a later turn than its own. */
    FAULT_FALSE_WIN,     /**< A board with no full row or column is taken for a winner. */
    FAULT_DOUBLE_WIN,    /**< A board wins twice in a pass. */
    FAULT_WRONG_SCORE,   /**< A true win has the wrong score. */
    FAULT_WRONG_ANSWER,  /**< An answer is wrong or missing. */
    FAULT_OLD_STATE,     /**< A pass starts with marks or flags from an earlier one. */
    FAULT_WRONG_DRAW,    /**< A draw is left out, repeated or not the game's. */
    FAULT_NEVER_ENDS,    /**< The run had to be stopped. */
    FAULT_CUT_SHORT,     /**< It crashed, ended the process or reported the impossible. */
    FAULT_MEMORY,        /**< A program used memory that is out of bounds, null or freed. */
    FAULT_UNINITIALISED, /**< A program used a value that was never set. */
    FAULT_ARITHMETIC,    /**< A program overflowed a signed number, or divided by zero. */
    FAULT_MISREAD,       /**< A program stored a board or a draw wrongly, or not at all. */
    FAULT_KINDS          /**< One more than the last kind. */
} FaultKind;

/** One thing that went wrong. */
typedef struct {
    FaultKind kind; /**< ::FAULT_NONE for a clean run, and then the numbers are 0. */
    int pass;       /**< The pass in which it happens, or 0. */
    int turn;       /**< The turn on which it happens, or 0. */
    int board;      /**< The board it happens to, counted from 1, or 0. */
    int cell;       /**< The cell it happens to, or ::NO_PLACE. */
    int step;       /**< The step that is blamed or shown; 0 only if the run has no steps. */
    int line;       /**< The source line of that step, in that step's file; or 0. */
    int shown_step; /**< The step at which it is best seen: that one, or a later one. */
    bool blamed;    /**< True if `line` is the cause; false if the trouble only shows there. */
    Text story;     /**< What should have happened, and what was seen to happen. */
    Text effect;    /**< What became of the answers. It may be empty. */
} Fault;

/** A cell that should be marked, and is not, from one step to another. */
typedef struct {
    int board;     /**< Counted from 1. */
    int cell;      /**< Counted from 0, row after row. */
    int turn;      /**< The turn that drew its number. */
    int from_step; /**< The first step at which the mark is seen to be lost. */
    int to_step;   /**< The last: the end of its pass, or the step before a late mark. */
} LostMark;

/** The most faults that are described. Any more are only counted. */
enum { MAX_LISTED_FAULTS = 500 };

/** All that was found in a run. Start it as `{0}`, which is a clean run with nothing said. */
typedef struct {
    Fault *faults;        /**< The faults, in the order in which they happen. */
    int count;            /**< The length of `faults`. */
    size_t capacity;      /**< How many there is room for. */
    int unlisted;         /**< How many more there are, beyond `MAX_LISTED_FAULTS`. */
    int produced_by;      /**< The index of a later fault that made a wrong answer, or 0. */
    LostMark *lost;       /**< The lost marks. */
    int lost_count;       /**< The length of `lost`. */
    size_t lost_capacity; /**< How many there is room for. */
    bool recognised; /**< The run is a program's, and its boards and draws were found in memory. */
    Text summary;    /**< What was judged, and what could not be. Show it if there is no fault. */
} Findings;

/** Appends a copy of a fault. */
void findings_add(Findings *findings, const Fault *fault);

/** Appends a lost mark. */
void findings_add_lost(Findings *findings, LostMark mark);

/** Makes `copy` a copy of `findings` with arrays of its own, for findings_free(). */
void findings_copy(Findings *copy, const Findings *findings);

/** Frees the arrays, and leaves `{0}`. */
void findings_free(Findings *findings);

/** The first fault; or, for a clean run, one of kind ::FAULT_NONE whose story is the summary. */
Fault findings_first(const Findings *findings);

/** The first fault that a replay should show at this step, or NULL. */
const Fault *findings_at(const Findings *findings, int step);

/** Whether, at this step, a cell of a board (counted from 1) lacks a mark that it should have. */
bool findings_mark_is_lost(const Findings *findings, int step, int board, int cell);

/** Whether a replay at this step should show the fault: at its `step`, and at its `shown_step`. */
bool fault_shows_at(const Fault *fault, int step);

/** A kind as a word, such as "missed-mark". These are the `kind` of `bingo explain --json`. */
const char *fault_kind_name(FaultKind kind);

#endif
