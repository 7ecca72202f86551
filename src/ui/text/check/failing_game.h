/**
 * @file
 * The middle of a failed check's report: the game, and what the program did on it.
 */
#ifndef BINGO_FAILING_GAME_H
#define BINGO_FAILING_GAME_H

#include "check/check.h"

/** Prints the game, its wins, and what the program did on it within a limit of `seconds`. */
void print_failing_game(const CheckOutcome *outcome, double seconds);

/** What a file in this spelling is like, in words that follow "the file". */
const char *spelling_words(Spelling spelling);

/** Says which small changes make the failing game pass. It is empty if none was found. */
Text small_changes_text(const SmallChanges *changes, const Failure *failure);

#endif
