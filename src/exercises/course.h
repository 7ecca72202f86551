/**
 * @file
 * All the exercises: those built into `bingo`, and those of a folder laid out as `chapters/` is.
 * Only the starter is needed.
 *
 * | File | Holds |
 * |---|---|
 * | `exercises/NAME.c` or `.sql` | the starter |
 * | `solutions/NAME.c` or `.sql` | the model solution |
 * | `briefs/NAME.txt` | the brief |
 * | `probes/NAME.c` | calls that try a solver's functions alone |
 * | `cases/NAME/CASE.in` or `.game` | an input for a program |
 * | `cases/NAME/CASE.out` | the right result of a program or a query |
 * | `course.txt` | whether the built-in exercises are kept |
 */
#ifndef BINGO_COURSE_H
#define BINGO_COURSE_H

#include "exercises/exercise.h"

/** The exercises, in the order in which to do them. */
typedef struct {
    Exercise *exercises; /**< The exercises. */
    int count;           /**< How many there are. */
    size_t capacity;     /**< How many there is room for. */
} Course;

/**
 * Loads the built-in exercises and those of `folder`, which may be NULL. One of the folder's takes
 * the place of a built-in one of its name. Call course_free() whatever it returns.
 */
bool course_load(Course *course, const char *folder, Text *error);

/** The exercise of this name, with or without its ending; or NULL. */
const Exercise *course_find(const Course *course, const char *name);

/** Whether `word` is an exercise's name up to a dash, as `05` and `5` are for `05-step-back.c`. */
bool is_short_for(const char *word, const Exercise *exercise);

/** The chapter of the book that sets a built-in exercise, from the kit's folder; or NULL. */
const char *exercise_chapter(const Exercise *exercise);

/** The stage whose file this one carries on, or NULL. It stands earlier in the course. */
const Exercise *course_stage_before(const Course *course, const Exercise *stage);

/** The first stage that carries this one's file on, or NULL. */
const Exercise *course_stage_after(const Course *course, const Exercise *stage);

/** Frees the exercises. */
void course_free(Course *course);

#endif
