/**
 * @file
 * "Did you mean": the known name nearest to a mistyped one.
 */
#ifndef BINGO_SUGGEST_H
#define BINGO_SUGGEST_H

#include "cli/command.h"

/** A search. Start it as `{.typed = word}`. */
typedef struct {
    const char *typed; /**< What the user wrote. */
    const char *best;  /**< The nearest name so far that is near enough, or NULL. */
    int distance;      /**< How many edits away that is. */
} Suggestion;

/** Considers one known name, which must outlive the search. */
void suggestion_consider(Suggestion *suggestion, const char *name);

/** Complains that there is no such `thing`, with the suggestion or else with `advice`. */
Status complain_unknown(const Suggestion *suggestion, const char *thing, const char *advice);

#endif
