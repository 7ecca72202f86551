/**
 * @file
 * An exercise, and its brief: the small text file that says how it is checked.
 *
 *     brief = { key ":" value { indented line } | blank line | "#" comment }
 *     key   = "title" | "kind" | "sort" | "check" | "without" | "runs" | "hint"
 */
#ifndef BINGO_EXERCISE_H
#define BINGO_EXERCISE_H

#include "base/text.h"

/** What a C exercise must get right, as bits. */
enum { CHECK_FIRST = 1, CHECK_LAST = 2, CHECK_TRACE = 4 };

/** What makes a game awkward, as bits. */
enum {
    AWKWARD_TIES = 1,    /**< The first or the last winner shares its turn with another. */
    AWKWARD_REPEATS = 2, /**< A number is drawn twice, or stands twice on a board. */
    AWKWARD_LOSERS = 4   /**< A board never wins. */
};

/** The limits of a brief. */
enum { MAX_HINTS = 9, MAX_RUNS = 10 };

/** One exercise. It owns its first four strings, and the others point into `brief`. */
typedef struct {
    char *name;                     /**< The name of its file, ending in `.c` or `.sql`. */
    char *starter;                  /**< What the learner starts from. */
    char *solution;                 /**< For SQL, the query whose rows are right; else NULL. */
    char *brief;                    /**< The text of the brief, cut into values. */
    const char *title;              /**< A few words. */
    const char *kind;               /**< Such as "fill in". */
    const char *sort;               /**< The name that gives its place in the course. */
    unsigned checks;                /**< `CHECK_` bits. */
    unsigned without;               /**< `AWKWARD_` bits: the games that it is spared. */
    const char *runs[MAX_RUNS + 1]; /**< For SQL, the solvers in the database; then NULL. */
    const char *hints[MAX_HINTS];   /**< From the gentlest to the plainest. */
    int hint_count;                 /**< How many there are. */
} Exercise;

/** Fills in the rest of an exercise from its `name` and `brief`. Errors call the brief `path`. */
bool exercise_read_brief(Exercise *exercise, const char *path, Text *error);

/** Whether it is a query, and not a solver. */
bool exercise_is_sql(const Exercise *exercise);

/** The length of its name without the ending. */
int exercise_stem(const Exercise *exercise);

/** Frees its strings. */
void exercise_free(Exercise *exercise);

#endif
