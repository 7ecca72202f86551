/**
 * @file
 * Naming the known mistakes that a program makes, from its runs. `place` is where its answer to
 * `part` stands.
 */
#ifndef BINGO_NAMING_H
#define BINGO_NAMING_H

#include "check/judge/trial_set.h"
#include "check/mistakes/match.h"

/** Finds the single mistakes that fit. It may add the small games to the set. */
MistakeMatch name_mistakes(CheckedProgram *program, TrialSet *set, Part part, OutputPlace place);

/** Finds two mistakes that fit together. The run on a shrunk game rules most pairs out fast. */
MistakeMatch name_two_mistakes(const TrialSet *set, const Trial *shrunk, Part part,
                               OutputPlace place);

/** If some mistake gives the answers to both parts, drops those that give only one part's. */
void prefer_shared_mistakes(MistakeMatch *first, MistakeMatch *last);

#endif
