/**
 * @file
 * Making a game smaller for as long as something stays true of it. Only games that keep the same
 * promises are tried, and each that is accepted replaces the current one, which is freed.
 */
#ifndef BINGO_SHRINK_H
#define BINGO_SHRINK_H

#include "check/games/cut.h"

/** What is to stay true of a game. */
typedef struct {
    /** Whether a smaller game will do in place of the current one. */
    bool (*accepts)(void *context, const Game *smaller);
    /** Whether the search has to end, since it is out of time or effort. It may be NULL. */
    bool (*is_spent)(void *context);
    void *context;      /**< Passed to both. */
    bool first_may_tie; /**< Boards may come to tie for first place. */
} ShrinkTest;

/** Takes out spare boards or draws from the end, in the few tries of a binary search. */
void shrink_quickly(Game *game, CutItems items, const ShrinkTest *test);

/** Takes out boards or draws until no single one can go. */
void shrink(Game *game, CutItems items, const ShrinkTest *test);

/** Takes out more draws, by changing boards so that their winning lanes share numbers. */
void shrink_by_merging(Game *game, const ShrinkTest *test);

#endif
