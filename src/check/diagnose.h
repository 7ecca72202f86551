/**
 * @file
 * From one game and the answers that somebody got on it to the mistakes that would give them.
 */
#ifndef BINGO_DIAGNOSE_H
#define BINGO_DIAGNOSE_H

#include "check/known_mistakes.h"

/** A diagnosis. The caller fills in `given`, and zeros the rest. */
typedef struct {
    long long given[PART_COUNT]; /**< The answers, with ::NO_ANSWER for one that is not given. */
    long long right[PART_COUNT]; /**< The right ones; ::NO_ANSWER if nobody wins. */
    bool wrong[PART_COUNT];      /**< The answer is given, and is not right. */
    const Slips *fits[MISTAKE_COUNT]; /**< By mistake: the variant that gives them, or NULL. */
    bool one_part_only; /**< Those fit only if the right part's code is free of them. */
} Diagnosis;

/**
 * Tries every known mistake, and calls `on_progress`, unless it is NULL, with how many are done.
 * @return False if memory ran out.
 */
bool diagnose_answers(const Game *game, Diagnosis *diagnosis,
                      void (*on_progress)(void *context, int done), void *context);

#endif
