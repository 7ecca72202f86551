/**
 * @file
 * The facts of a solver's step: the draw, the cell, the score. They are worked out from what the
 * solver reported, and are not its variables. So their labels are words, and never stand before
 * `=`.
 */
#ifndef BINGO_FACTS_H
#define BINGO_FACTS_H

#include "replay/state.h"

/** One fact. Show it as its label, a space and its value: "boards listed 3". */
typedef struct {
    const char *label; /**< A constant. */
    char value[24];    /**< Ready to show. */
} StepFact;

/** The most facts that a step has. */
enum { MAX_STEP_FACTS = 10 };

/** Fills in the facts of the state's step, and returns how many there are. */
int step_facts(const State *state, StepFact facts[MAX_STEP_FACTS]);

#endif
