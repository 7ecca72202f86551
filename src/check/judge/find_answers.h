/**
 * @file
 * Learning where a program's answers stand, from its output for many games.
 */
#ifndef BINGO_FIND_ANSWERS_H
#define BINGO_FIND_ANSWERS_H

#include "check/judge/trial_set.h"

/** Which answers a program has to give. */
typedef enum {
    WANT_PRINTED, /**< Those that it prints, and at least one. */
    WANT_FIRST,   /**< That to part 1. */
    WANT_LAST,    /**< That to part 2. */
    WANT_BOTH     /**< Both; and unless they are labelled, part 1 first. */
} PartsWanted;

/** Whether a part is insisted on. */
bool part_is_wanted(PartsWanted wanted, Part part);

/** Fills in `places`, which is by part. It leaves `ends_run` false. */
void find_answers(const TrialSet *set, PartsWanted wanted, AnswerPlace *places);

#endif
