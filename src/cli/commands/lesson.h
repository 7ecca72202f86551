/**
 * @file
 * The three things that `bingo learn` does: list, hint and check; and the loop that repeats them.
 */
#ifndef BINGO_LESSON_H
#define BINGO_LESSON_H

#include "cli/command.h"
#include "exercises/grade.h"
#include "exercises/progress.h"
#include "os/scratch.h"

/** One use of `bingo learn`. */
typedef struct {
    const Arguments *args; /**< Its command line. */
    const char *folder;    /**< The work folder. */
    Course course;         /**< The exercises. */
    bool json;             /**< Results are printed as JSON. */
} Lesson;

/** An exercise, and a file that tries it. */
typedef struct {
    const Exercise *exercise; /**< The exercise, or NULL for none. */
    Path path;                /**< The file. */
} Attempt;

/** The work folder's copy of an exercise, which may be NULL. */
Attempt lesson_attempt(const Lesson *lesson, const Exercise *exercise);

/** Finds the first exercise not done after `after`, going round; from the start for NULL. */
Status lesson_next(const Lesson *lesson, const Exercise *after, Attempt *next);

/** Prints every exercise and whether it is done. */
Status lesson_list(const Lesson *lesson);

/** Prints the hints seen so far and one more, and remembers that. */
Status lesson_hint(const Lesson *lesson, const Exercise *exercise);

/** Checks a file once and prints the result. For the work folder's copy, it is remembered. */
Status lesson_check(const Lesson *lesson, const Attempt *attempt);

/** Checks a file whenever it changes, and obeys the learner's commands until they leave. */
Status lesson_watch(const Lesson *lesson, Attempt attempt);

#endif
