/**
 * @file
 * The switches of the faulty solver: one for each mistake that people make.
 */
#ifndef BINGO_SWITCHES_H
#define BINGO_SWITCHES_H

#include <stdbool.h>

/** Which rows, or which columns, are tested. */
typedef enum {
    TEST_EVERY,      /**< As the rules say. */
    TEST_NONE,       /**< None. */
    TEST_FIRST,      /**< Only the first. */
    TEST_BUT_LAST,   /**< All but the last. */
    TEST_OVERLAPPING /**< Row `i` starts at cell `i`. */
} LanesTested;

/** How the marks of a row or column are counted. */
typedef enum {
    COUNT_EACH_LANE,   /**< As the rules say: the counter starts at 0 for each. */
    COUNT_WHOLE_BOARD, /**< The counter runs on from row to row, so any five marks win. */
    COUNT_RUNS,        /**< Only an unmarked cell resets it, so marks count around a row's end. */
    COUNT_BOTH_WAYS    /**< One counter runs on through all rows and then all columns. */
} MarkCounting;

/** What becomes of a winner. */
typedef enum {
    REMOVE_SAFELY,    /**< It leaves the list, and nobody is missed. */
    REMOVE_AND_SKIP,  /**< The board that slides into its slot is missed. */
    REMOVE_AND_BREAK, /**< All later boards are missed. */
    SWAP_AND_SKIP,    /**< The last board takes its slot, and is missed. */
    STAY_AND_BLOCK,   /**< It stays, and on later turns the loop stops at it. */
    STAY_AND_REWIN,   /**< It stays, and counts as a winner on every later turn. */
    STAY_UNTIL_MARKED /**< It stays, and counts again whenever it gets a mark. */
} WinnerRemoval;

/** When the last board is scored. */
typedef enum {
    AT_ITS_WIN,     /**< As the rules say. */
    ONCE_ALONE,     /**< As soon as it is the only one left. */
    ONE_DRAW_LATER, /**< One draw after that. */
    MARKED_TO_END,  /**< With the marks of all later draws. */
    TIMES_END,      /**< With the game's final draw as the factor. */
    ALL_AT_END      /**< With both. */
} LastScoring;

/** What 0 is taken for. */
typedef enum {
    ZERO_IS_A_NUMBER,   /**< As the rules say. */
    ZERO_IS_A_MARK,     /**< A cell that holds it looks marked from the start. */
    ZERO_IS_UNMARKED,   /**< Drawing it marks nothing. */
    ZERO_IS_THE_END,    /**< The draws stop at it. */
    ZERO_SCORE_LOSES,   /**< A win that scores it is not noticed. */
    ZERO_BOARD_LOSES,   /**< A win of the file's first board is not noticed. */
    ZERO_IN_LIST_LOSES, /**< A win in the list's first slot is not noticed. */
    ZERO_BOARD_SILENT   /**< There is no answer if the file's first board decides. */
} ZeroMeaning;

/** Which pass has been played on the boards before. */
typedef enum {
    NO_EARLIER_PASS, /**< None: each part starts clean. */
    FIRST_THEN_LAST, /**< Part 2 follows part 1. */
    LAST_THEN_FIRST, /**< Part 1 follows part 2. */
    LAST_THEN_LAST   /**< Part 2 follows a whole game. */
} EarlierPass;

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
    ADD_EMPTY_BOARD,   /**< A board of zeros plays before the first. */
    LOSE_FIRST_DRAW,   /**< The first draw matches nothing. */
    FIND_DRAW_IN_CELL, /**< Drawing 1 marks 11. */
    FIND_CELL_IN_DRAW  /**< Drawing 11 marks 1. */
} Misreading;

/** What is added up for a score. */
typedef enum {
    SUM_UNMARKED,  /**< As the rules say. */
    SUM_WITH_DRAW, /**< The unmarked numbers, and the one just drawn. */
    SUM_MARKED,    /**< The marked numbers. */
    SUM_MINUS_ONES /**< The unmarked numbers, and -1 for each mark. */
} CellsSummed;

/** What that sum is multiplied by. */
typedef enum {
    BY_DRAW,     /**< As the rules say. */
    BY_ONE,      /**< Nothing. */
    BY_TURN,     /**< The turn, counted from 1. */
    BY_INDEX,    /**< The turn, counted from 0. */
    BY_PREVIOUS, /**< The draw before. */
    BY_NEXT      /**< The draw after. */
} ScoreFactor;

/** The switches. All zeros, `(Switches){0}`, plays by the rules. */
typedef struct {
    LanesTested rows;      /**< Which rows win. */
    LanesTested columns;   /**< Which columns win. */
    MarkCounting counting; /**< How their marks are counted. */
    int untested_turns;    /**< How many turns pass before any win is looked for. */
    bool tests_on_mark;    /**< A board is tested only on a turn that marks it. */
    int diagonals;         /**< How many diagonals win: 0, 1 (the falling one) or 2. */
    WinnerRemoval removal; /**< What becomes of a winner. */
    bool plays_to_end;     /**< Part 2 plays every draw, instead of counting wins. */
    bool marks_apart;      /**< A loop of its own marks every board before any is tested. */
    LastScoring ending;    /**< When the last board is scored. */
    ZeroMeaning zero;      /**< What 0 is taken for. */
    EarlierPass earlier;   /**< Which pass came before. */
    Leftover leftover;     /**< What it left. */
    Misreading reading;    /**< How the file is misread. */
    CellsSummed summed;    /**< What is added up. */
    ScoreFactor factor;    /**< What that is multiplied by. */
} Switches;

#endif
