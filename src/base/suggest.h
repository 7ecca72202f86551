/**
 * @file
 * "Did you mean": the known name nearest to a mistyped one.
 */
#ifndef BINGO_SUGGEST_H
#define BINGO_SUGGEST_H

/** A search. Start it as `{.typed = word}`. */
typedef struct {
    const char *typed; /**< What the user wrote. */
    const char *best;  /**< The nearest name so far that is near enough, or NULL. */
    int distance;      /**< How many edits away that is. */
} Suggestion;

/** Considers one known name, which must outlive the search. */
void suggestion_consider(Suggestion *suggestion, const char *name);

#endif
