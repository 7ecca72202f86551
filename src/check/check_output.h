/**
 * @file
 * Checking a program in any language by its output: play the games, find its answers, judge them,
 * and shrink and explain a failure.
 */
#ifndef BINGO_CHECK_OUTPUT_H
#define BINGO_CHECK_OUTPUT_H

#include "check/failure/small_changes.h"
#include "check/judge/find_answers.h"
#include "check/judge/unread.h"
#include "game/readings.h"

/** What a check is asked to do. All of it is borrowed. */
typedef struct {
    PartsWanted wanted;   /**< The parts to judge. */
    const Game *own_game; /**< The one game to judge, in which some board wins; or NULL. */
    const char *own_text; /**< That game's file, as the learner has it. */
} CheckRequest;

/** What came of one part. */
typedef struct {
    bool judged;        /**< The program prints it, or was expected to. */
    int wrong;          /**< In how many games it was not right. */
    int stopped;        /**< In how many of those the program had to be stopped. */
    int missing;        /**< In how many of those it printed no answer. */
    long long constant; /**< The answer, if it was one and the same in all games; or ::NO_ANSWER. */
    bool is_swapped;    /**< It was always the right answer to the other part. */
    MistakeMatch match; /**< The known mistakes that fit its answers. */
} PartResult;

/** How a check ended. */
typedef enum {
    CHECK_PASSED, /**< Every judged answer was right. */
    CHECK_FAILED, /**< There is a failure to show. */
    CHECK_UNREAD /**< The program does not take the game. The failure's trial shows what it does. */
} CheckVerdict;

/** What came of a check. */
typedef struct {
    CheckVerdict verdict;           /**< In a word. */
    UnreadReason unread;            /**< Why, if that is ::CHECK_UNREAD. */
    int games;                      /**< How many were judged. A hang or a flood ends the play. */
    int crashes;                    /**< In how many it crashed, with answers or without. */
    int other_games_wrong;          /**< With a game of its own: how many of the kit's it fails. */
    AnswerPlace places[PART_LIMIT]; /**< By part: where the answers stand. */
    PartResult parts[PART_LIMIT];   /**< By part: how it went. */

    Failure failure;      /**< The game to show, unless it passed. */
    const char *aim;      /**< What the only game that it failed was aimed at, or NULL. */
    Reading reading;      /**< What the failure's wrong number is. */
    SmallChanges changes; /**< What makes that game pass. */

    bool fragile[SPELLING_COUNT]; /**< By spelling: that alone changes its answers for the worse. */
    /** What the games beyond the puzzle's promises that it gets wrong are aimed at; then NULL. */
    const char *beyond[EDGE_GAME_COUNT - FAIR_GAME_COUNT + 1];
} CheckResult;

/**
 * Checks a program whose workdir is open. Call check_result_free() whatever it returns.
 * @return False if that could not be done. The workdir's `error` then says why.
 */
bool check_output(CheckedProgram *program, const CheckRequest *request, CheckResult *result);

/** Plays another game, and shows the failure on that one. It need not go wrong there. */
void check_move_failure(CheckedProgram *program, const Game *game, CheckResult *result);

/** Frees the failure. */
void check_result_free(CheckResult *result);

#endif
