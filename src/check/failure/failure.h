/**
 * @file
 * From the games that a program gets wrong to one small game that it gets wrong in the same way.
 */
#ifndef BINGO_FAILURE_H
#define BINGO_FAILURE_H

#include "check/judge/trial_set.h"
#include "check/mistakes/match.h"

/** A small game that shows a fault. All zeros is none, and may be freed. */
typedef struct {
    Part part;         /**< The part that goes wrong. */
    Symptom symptom;   /**< How. */
    Trial trial;       /**< The run on the game, with its output. */
    long long answer;  /**< What that printed for the part, or ::NO_ANSWER. */
    int source;        /**< The index, in the TrialSet, of the game that it was cut from. */
    Game whole;        /**< That game. */
    Game fewer_boards; /**< That game after it lost its boards, and before it lost any draw. */
    bool is_erratic;   /**< The same game gave another result on a second run. */
    bool needs_boards; /**< With fewer boards, it got games wrong that it had got right. */
} Failure;

/** What is known when the search for a small game starts. All of it is borrowed. */
typedef struct {
    const TrialSet *set;       /**< The runs so far. */
    int source_count;          /**< The search may start from this many, the first of the set. */
    const AnswerPlace *places; /**< By part: where the answers stand. */
    Part part;                 /**< The part that is wrong in at least one of those runs. */
    const MistakeMatch *match; /**< The known mistakes that fit that part. */
} FailureClues;

/** Finds and shrinks a failure. Call failure_free() after. */
Failure failure_find(CheckedProgram *program, const FailureClues *clues);

/** Makes a run the one that shows a failure. The failure takes it over, and frees its old one. */
void failure_set_trial(Failure *failure, Trial trial, const AnswerPlace *places);

/** Frees the run and the games. */
void failure_free(Failure *failure);

#endif
