/**
 * @file
 * All the exercises: those built into `bingo`, and those of a folder laid out as `chapters/` is.
 *
 * | File | Holds |
 * |---|---|
 * | `exercises/NAME.c` or `.sql` | the starter |
 * | `briefs/NAME.txt` | the brief, which may be left out |
 * | `solutions/NAME.sql` | for a query, the right one |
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

/** Frees the exercises. */
void course_free(Course *course);

#endif
