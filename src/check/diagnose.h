/**
 * @file
 * From one game and the answers that somebody got on it to the mistakes that would give them.
 */
#ifndef BINGO_DIAGNOSE_H
#define BINGO_DIAGNOSE_H

#include "check/games/test_game.h"
#include "check/mistakes/match.h"
#include "game/readings.h"

/** A diagnosis. The caller fills in `given`, and zeros the rest. The arrays are by part. */
typedef struct {
    long long given[PART_LIMIT]; /**< The answers, with ::NO_ANSWER for one that is not given. */
    RightAnswers right;          /**< The right ones. */
    bool wrong[PART_LIMIT];      /**< The answer is given, and is not right. */
    Reading reading[PART_LIMIT]; /**< What a wrong answer is, if that can be said. */
    MistakeMatch match;          /**< The mistakes that give the answers. */
    bool one_part_only;          /**< Those fit only if the right part's code is free of them. */
} Diagnosis;

/** Judges the answers, reads the wrong ones, and tries every known mistake on them. */
void diagnose_answers(const Game *game, Diagnosis *diagnosis);

#endif
