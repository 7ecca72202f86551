/**
 * @file
 * What to do about a program that does not get the game.
 */
#ifndef BINGO_ADVICE_H
#define BINGO_ADVICE_H

#include "check/check.h"

/** Prints the whole report of a check that ended as ::CHECK_UNREAD. */
void print_not_checked(const CheckPlan *plan, const CheckOutcome *outcome);

/** Prints how a program can be made to read the game. */
void print_input_advice(const CheckPlan *plan, const CheckOutcome *outcome);

/** Why a program was not checked, in words that follow "your program". */
const char *unread_words(UnreadReason reason);

#endif
