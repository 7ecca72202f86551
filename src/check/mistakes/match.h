/**
 * @file
 * Whether known mistakes explain a program's answers.
 */
#ifndef BINGO_MATCH_H
#define BINGO_MATCH_H

#include "check/mistakes/known_mistakes.h"

/** What somebody's program said about a game. */
typedef struct {
    const Game *game; /**< The game. */
    Part part;        /**< The part. */
    long long right;  /**< The right answer, or ::NO_ANSWER. */
    long long answer; /**< The program's, or ::NO_ANSWER. */
} AnswerOnGame;

/** In which sense some mistakes fit. */
typedef enum {
    MATCH_NONE,       /**< None fits. */
    MATCH_EXACT,      /**< Each of them gives every answer. */
    MATCH_SAME_GAMES, /**< Each goes wrong in just the games that the program leaves blank. */
    MATCH_TWO_AT_ONCE /**< Two of them together give every answer. */
} MatchKind;

/** The mistakes that fit some answers. All zeros means none. */
typedef struct {
    MatchKind kind;            /**< In which sense. */
    bool named[MISTAKE_COUNT]; /**< By index in ::KNOWN_MISTAKES. */
    int count;                 /**< How many are named. */
    bool took_small_games;     /**< Only the small games showed it. */
    Switches switches;         /**< The first setting that fitted. */
} MistakeMatch;

/**
 * Finds the mistakes that give all of these answers. Nearly any mistake can end in 0 or a crash, so
 * one of the wrong answers has to be a real number, or else blank ones have to come and go with the
 * game just as the mistake predicts.
 */
MistakeMatch match_exactly(const AnswerOnGame *answers, int count);

/** The same, and if that finds nothing, ::MATCH_SAME_GAMES. That needs dozens of answers. */
MistakeMatch match_loosely(const AnswerOnGame *answers, int count);

/** Finds pairs of mistakes that give all of these answers. One small game makes it far quicker. */
MistakeMatch match_pairs(const AnswerOnGame *answers, int count);

#endif
