/**
 * @file
 * A program's loop over the boards: where it stands in the source, and how it was left.
 */
#ifndef BINGO_BOARD_LOOP_H
#define BINGO_BOARD_LOOP_H

#include "recognise/inquiry.h"

/** A `for` or `while` statement. A `first_line` of 0 means none. */
typedef struct {
    int file;       /**< Its file. */
    int first_line; /**< The line of its keyword. */
    int last_line;  /**< The line on which its body ends. */
} BoardLoop;

/** The loop that leads from one board to the next in a list of visits, in a pass, near a turn. */
BoardLoop board_loop_find(const Inquiry *inquiry, const VisitList *list, int pass, int turn);

/** The step at which a loop turned to the board of a visit; or else the visit's first step. */
int board_loop_start(const Inquiry *inquiry, BoardLoop loop, const BoardVisit *visit);

/** How one run of a loop ended. */
typedef struct {
    int jump;       /**< The `break`, `return` or `goto` that left it, or 0. */
    int rounds;     /**< How often it came round to its head before that. */
    int next_entry; /**< The step at which it was next started, or 0. */
} LoopExit;

/** Follows a loop, which is under way at step `from`, to its end. Gives all zeros if it is not. */
LoopExit board_loop_exit(const Inquiry *inquiry, BoardLoop loop, int from);

/** Whether the statement that starts on the line of one step holds the line of another. */
bool statement_holds(const Inquiry *inquiry, int outer_step, int inner_step);

/** The latest step from `earliest` on that ran an `if` whose body holds the line of `step`, or 0.
 */
int step_of_enclosing_if(const Inquiry *inquiry, int step, int earliest);

/** Of some steps, the latest on the topmost line of the outermost call, if that starts a loop; or
 * 0. */
int step_of_outermost_loop(const Inquiry *inquiry, int first, int last);

/** The line on which the `for` or `while` that starts on a line ends, or 0 if none starts there. */
int last_line_of_loop(const SourceFile *file, int line);

/** Whether a line gives a variable a value with a plain `=`. */
bool line_assigns(SourceLine line, const char *name);

/** Whether a word stands on a step's line, outside its comments and strings. */
bool step_has_word(const Inquiry *inquiry, int step, const char *word);

/** Whether a step's line has the head of a `for` or a `while`. */
bool step_starts_a_loop(const Inquiry *inquiry, int step);

#endif
