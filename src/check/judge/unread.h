/**
 * @file
 * Telling a program that is wrong from one that never got the game in the way that it expects.
 */
#ifndef BINGO_UNREAD_H
#define BINGO_UNREAD_H

#include "check/judge/trial_set.h"

/** Why a program cannot be checked. */
typedef enum {
    UNREAD_NOT,           /**< It can: it reads the game. */
    UNREAD_IGNORES_ALL,   /**< It does not read the game. */
    UNREAD_NEEDS_REPLY,   /**< It waits for something to be typed. */
    UNREAD_IGNORES_DRAWS, /**< It reads the boards, and has its draws from somewhere else. */
    UNREAD_OTHER_SIZE /**< It plays boards of the puzzle's size, and the game's are of another. */
} UnreadReason;

/** Runs a few more trials to find out. `failed` is one of the set's, in which it was not right. */
UnreadReason find_unread_reason(CheckedProgram *program, const TrialSet *set, const Trial *failed);

#endif
