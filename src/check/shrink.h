/**
 * @file
 * Making a game smaller for as long as something stays true of it.
 */
#ifndef BINGO_SHRINK_H
#define BINGO_SHRINK_H

#include "check/test_game.h"

/** What to take out of a game. */
typedef enum { SHRINK_BOARDS, SHRINK_DRAWS } Shrunk;

/** Whether a smaller game will do in place of the current one. */
typedef bool WillDo(void *context, const Deal *smaller);

/**
 * Takes boards or draws out of a fair game until no single one can go. Only fair games are tried,
 * and each that `will_do` accepts becomes the current one.
 */
void shrink(Deal *deal, Shrunk what, WillDo *will_do, void *context);

#endif
