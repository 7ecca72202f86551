/**
 * @file
 * One use of `bingo learn`: its course and work folder, and what it does with them besides a
 * check. What fails here has complained.
 */
#ifndef BINGO_LESSON_H
#define BINGO_LESSON_H

#include "cli/command.h"
#include "exercises/work_folder.h"

/** One use of `bingo learn`. */
typedef struct {
    const Arguments *args; /**< Its command line. */
    Path folder;           /**< The work folder. */
    Course course;         /**< The exercises. */
    bool json;             /**< Results are printed as JSON. */
} Lesson;

/** An exercise, and a file that tries it. */
typedef struct {
    const Exercise *exercise; /**< The exercise. */
    Path path;                /**< The file. */
} Attempt;

/** The work folder's file for an exercise. */
Attempt lesson_attempt(const Lesson *lesson, const Exercise *exercise);

/** The command `bingo learn OPERAND [FLAG]`, with this lesson's folders. `flag` may be NULL. */
Text lesson_command(const Lesson *lesson, const char *operand, const char *flag);

/** Makes each file that the work folder lacks and can have, and remarks on that. */
Status lesson_fill_folder(const Lesson *lesson);

/** Starts a stage from the solution of the one before, and remarks where the old file went. */
Status lesson_catch_up(const Lesson *lesson, const Exercise *stage);

/** Prints every exercise, and whether it is done. */
Status lesson_list(const Lesson *lesson);

/** Prints the hints seen so far and one more, and remembers that. */
Status lesson_hint(const Lesson *lesson, const Exercise *exercise);

/** Prints the model solution. It is for the caller to see that the learner has earned it. */
Status lesson_solution(const Lesson *lesson, const Exercise *exercise);

#endif
