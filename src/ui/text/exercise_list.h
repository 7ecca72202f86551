/**
 * @file
 * The list of exercises, and an exercise's hints, printed.
 */
#ifndef BINGO_EXERCISE_LIST_H
#define BINGO_EXERCISE_LIST_H

#include "exercises/course.h"
#include "exercises/progress.h"
#include "ui/print/json.h"

/** Prints a line for each exercise, and how many are done. `progress` has an item for each. */
void print_exercise_list(const Course *course, const ExerciseProgress *progress);

/** The same as a JSON object. */
json_t *exercise_list_json(const Course *course, const ExerciseProgress *progress);

/** Prints one hint, counted from 1, under a heading. */
void print_hint(const Exercise *exercise, int number);

/** Prints the first `count` hints, or that the exercise has none. */
void print_hints(const Exercise *exercise, int count);

/** The same as a JSON object. */
json_t *hints_json(const Exercise *exercise, int count);

#endif
