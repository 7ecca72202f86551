/**
 * @file
 * Small changes that make a failing game pass. Each points at a cause: "right with 88 draws, wrong
 * with 89" is a line buffer of 256 bytes.
 */
#ifndef BINGO_SMALL_CHANGES_H
#define BINGO_SMALL_CHANGES_H

#include "check/failure/failure.h"

/** What was seen to make the program right. All zeros is nothing. */
typedef struct {
    int right_boards;     /**< It is right with this many boards, and wrong with one more; or 0. */
    int right_draws;      /**< It is right with this many draws, and wrong with one more; or 0. */
    int wrong_line_bytes; /**< How long the line of draws is with that one more. */
    bool boards_reversed; /**< It is right with the boards in reverse order. */
    bool zero_replaced;   /**< It is right with another number in the place of 0. */
    bool one_more_draw;   /**< It is right if one more number is drawn at the end. */
    bool respelt;         /**< It is right if the file is written in `spelling`. */
    Spelling spelling;    /**< That spelling. */
} SmallChanges;

/**
 * Tries the changes.
 * @param program The program.
 * @param failure Its failing game.
 * @param places By part: where its answers stand.
 * @param is_named A known mistake explains the failure, so only the spellings are of interest.
 */
SmallChanges small_changes_find(CheckedProgram *program, const Failure *failure,
                                const AnswerPlace *places, bool is_named);

#endif
