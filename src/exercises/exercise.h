/**
 * @file
 * An exercise: its starter, what it is checked against, and the settings of its brief.
 */
#ifndef BINGO_EXERCISE_H
#define BINGO_EXERCISE_H

#include "base/text.h"

/** What must be right in a C exercise, as bits. */
enum {
    CHECK_FIRST = 1, /**< A solver's first winner. */
    CHECK_LAST = 2,  /**< A solver's last winner. */
    CHECK_TRACE = 4, /**< A solver's run, in which the referee must find no fault. */
    CHECK_OUTPUT = 8 /**< What a program with its own `main` prints. It stands alone. */
};

/** What makes a game awkward, as bits. */
enum {
    AWKWARD_TIES = 1,    /**< The first or the last winner shares its turn with another. */
    AWKWARD_REPEATS = 2, /**< A number is drawn twice, or stands twice on a board. */
    AWKWARD_LOSERS = 4   /**< A board never wins. */
};

/** The limits of a brief. */
enum { MAX_HINTS = 9, MAX_RUNS = 10 };

/** One input, and the right result for it. It owns its strings. */
typedef struct {
    char *name;         /**< The name of its files, without their ending. */
    const char *remark; /**< What is special about one of the kit's games, or NULL. Not owned. */
    char *input;        /**< What a program reads. It is empty for a query. */
    bool is_game;       /**< The input is a game file. */
    char *wanted;       /**< The right result; or NULL, and then the solution gives it. */
} ExerciseCase;

/** One exercise. The `const` strings point into `brief`, and it owns the others. */
typedef struct {
    char *name;                     /**< The name of its file, ending in `.c` or `.sql`. */
    char *stem;                     /**< That name without the ending. */
    char *starter;                  /**< What the learner starts from. */
    char *solution;                 /**< The model solution, or NULL if the course has none. */
    char *probe;                    /**< C that tries a solver's functions alone, or NULL. */
    char *brief;                    /**< The text of the brief, cut into values. */
    ExerciseCase *cases;            /**< The cases that the course has on file, in order. */
    int case_count;                 /**< How many there are. */
    bool is_built_in;               /**< It comes from inside `bingo`, and not from a folder. */
    const char *title;              /**< A few words. */
    const char *kind;               /**< Such as "fill in". */
    const char *sort;               /**< The name that gives its place in the course. */
    const char *follows;            /**< For a stage, the one whose file it carries on; or NULL. */
    unsigned checks;                /**< `CHECK_` bits. */
    unsigned without;               /**< `AWKWARD_` bits: the games that it is spared. */
    bool has_large_numbers;         /**< Some of its games have numbers of 100 and more. */
    bool any_order;                 /**< For SQL, the rows may come in any order. */
    const char *runs[MAX_RUNS + 1]; /**< For SQL, the solvers in the database; then NULL. */
    const char *hints[MAX_HINTS];   /**< From the gentlest to the plainest. */
    int hint_count;                 /**< How many there are. */
} Exercise;

/** Whether it is a query. */
bool exercise_is_sql(const Exercise *exercise);

/** Whether it is a C program with its own `main`. Any other C exercise is a solver. */
bool exercise_is_program(const Exercise *exercise);

/** Frees `count` cases, and their array. */
void exercise_cases_free(ExerciseCase *cases, int count);

/** Frees all that an exercise owns. */
void exercise_free(Exercise *exercise);

#endif
