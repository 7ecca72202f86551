/**
 * @file
 * The model player: one plain solver with a switch for each slip that people make. The catalogue
 * is a table of settings for it.
 */
#ifndef BINGO_FAULTY_SOLVER_H
#define BINGO_FAULTY_SOLVER_H

#include <limits.h>
#include <stdbool.h>

#include "game/game.h"

/** The two questions of the puzzle, as indices. */
enum { PART_1, PART_2, PART_COUNT };

/** Stands for the answer of a player that found no winner, or printed none. */
#define NO_ANSWER LLONG_MIN

/** Which rows, or which columns, are tested. */
typedef enum {
    TEST_EVERY,      /**< As the rules say. */
    TEST_NONE,       /**< None. */
    TEST_FIRST,      /**< Only the first. */
    TEST_BUT_LAST,   /**< All but the last. */
    TEST_OVERLAPPING /**< Row `i` starts at cell `i`. */
} Tested;

/** What becomes of a winner. */
typedef enum {
    REMOVE_SAFELY,    /**< It leaves the list, and nobody is missed. */
    REMOVE_AND_SKIP,  /**< The board that slides into its slot is missed. */
    REMOVE_AND_BREAK, /**< All later boards are missed. */
    SWAP_AND_SKIP,    /**< The last board takes its slot, and is missed. */
    STAY_AND_REWIN,   /**< It stays, and counts as a winner on every later turn. */
    STAY_UNTIL_MARKED /**< It stays, and counts again whenever it gets a mark. */
} Removal;

/** When the last board is scored. */
typedef enum {
    AT_ITS_WIN,     /**< As the rules say. */
    ONCE_ALONE,     /**< As soon as it is the only one left. */
    ONE_DRAW_LATER, /**< One draw after that. */
    MARKED_TO_END,  /**< With the marks of all later draws. */
    TIMES_END,      /**< With the game's final draw as the factor. */
    ALL_AT_END      /**< With both. */
} Ending;

/** What 0 is taken for. */
typedef enum {
    ZERO_IS_A_NUMBER,  /**< As the rules say. */
    ZERO_IS_A_MARK,    /**< A cell that holds it looks marked from the start. */
    ZERO_IS_UNMARKED,  /**< Drawing it marks nothing. */
    ZERO_IS_THE_END,   /**< The draws stop at it. */
    ZERO_SCORE_LOSES,  /**< A win that scores it is not noticed. */
    ZERO_BOARD_LOSES,  /**< A win of the file's first board is not noticed. */
    ZERO_IN_LIST_LOSES /**< A win in the list's first slot is not noticed. */
} Zero;

/** Which pass has been played on the boards before. */
typedef enum {
    NO_EARLIER_PASS, /**< None: each part starts clean. */
    FIRST_THEN_LAST, /**< Part 2 follows part 1. */
    LAST_THEN_FIRST, /**< Part 1 follows part 2. */
    LAST_THEN_LAST   /**< Part 2 follows a whole game. */
} Earlier;

/** What that pass leaves behind. */
typedef enum {
    MARKS_STAY,    /**< Its marks. */
    COUNTERS_STAY, /**< Its count of hits in each row and column. */
    BOTH_STAY      /**< Both, and a number that comes again is counted again. */
} Leftover;

/** How the file is misread. */
typedef enum {
    READ_ALL,          /**< It is not. */
    LOSE_FIRST_BOARD,  /**< The first board is dropped. */
    LOSE_LAST_BOARD,   /**< The last board is dropped. */
    LOSE_FIRST_DRAW,   /**< The first draw matches nothing. */
    FIND_DRAW_IN_CELL, /**< Drawing 1 marks 11. */
    FIND_CELL_IN_DRAW  /**< Drawing 11 marks 1. */
} Reading;

/** What is added up for a score. */
typedef enum {
    SUM_UNMARKED,  /**< As the rules say. */
    SUM_MARKED,    /**< The marked numbers. */
    SUM_MINUS_ONES /**< The unmarked numbers, and -1 for each mark. */
} Summed;

/** What that sum is multiplied by. */
typedef enum {
    BY_DRAW,     /**< As the rules say. */
    BY_TURN,     /**< The turn, counted from 1. */
    BY_INDEX,    /**< The turn, counted from 0. */
    BY_PREVIOUS, /**< The draw before. */
    BY_NEXT      /**< The draw after. */
} Factor;

/** The switches. All zeros, `(Slips){0}`, plays by the rules. */
typedef struct {
    Tested rows;       /**< Which rows win. */
    Tested columns;    /**< Which columns win. */
    int diagonals;     /**< How many diagonals win: 0, 1 (the falling one) or 2. */
    Removal removal;   /**< What becomes of a winner. */
    bool marks_apart;  /**< A loop of its own marks every board before any is tested. */
    Ending ending;     /**< When the last board is scored. */
    Zero zero;         /**< What 0 is taken for. */
    Earlier earlier;   /**< Which pass came before. */
    Leftover leftover; /**< What it left. */
    Reading reading;   /**< How the file is misread. */
    Summed summed;     /**< What is added up. */
    Factor factor;     /**< What that is multiplied by. */
} Slips;

/** Plays a game for one part. The answer may be ::NO_ANSWER. Returns false if memory ran out. */
bool model_play(const Game *game, const Slips *slips, int part, long long *answer);

#endif
