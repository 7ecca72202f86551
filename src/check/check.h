/**
 * @file
 * Checking a program in any language: play the games, find its answers, judge them, and shrink a
 * failure.
 */
#ifndef BINGO_CHECK_H
#define BINGO_CHECK_H

#include "check/edge_games.h"
#include "check/failure.h"
#include "check/known_mistakes.h"

/** What came of one part. */
typedef struct {
    bool judged;       /**< The program prints it, or was expected to. */
    int wrong;         /**< In how many games it was not right. */
    bool never_varies; /**< Its answer was one and the same in all of them. */
    const Slips
        *fits[MISTAKE_COUNT]; /**< By mistake: the variant that gives its answers, or NULL. */
} PartVerdict;

/** How a check ended. */
typedef enum {
    CHECK_PASSED, /**< Every judged answer was right. */
    CHECK_FAILED, /**< There is a failure to show. */
    CHECK_UNREAD  /**< The program ignores the game. The failure's trial shows what it does. */
} CheckResult;

/** What came of a check. */
typedef struct {
    CheckResult result;            /**< In a word. */
    int games;                     /**< How many fair games were played. A cut-off ends the play. */
    Location found[PART_COUNT];    /**< Where the answers stand. */
    PartVerdict parts[PART_COUNT]; /**< How each part went. */
    Failure failure;               /**< The game to show, unless it passed. */
    int crashes;                   /**< In how many games it crashed, with answers or without. */
    bool fragile[SPELLING_COUNT]; /**< By spelling: that alone changes its answers for the worse. */
    Spelling cure; /**< A spelling in which the failing game goes right, or its own. */
    const char *beyond[AIM_COUNT]; /**< The aims beyond the promises that it missed; then NULL. */
} Verdict;

/**
 * Checks a program for the part `wanted`, or for `ANY_PART`. Call verdict_free() whatever it
 * returns.
 * @return False if that could not be done. The workdir's `error` then says why.
 */
bool check_program(Subject *subject, int wanted, Verdict *verdict);

/** Frees the failure's output. */
void verdict_free(Verdict *verdict);

#endif
