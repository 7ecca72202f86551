/**
 * @file
 * A learner's work folder: their copies of the exercises, and `progress.txt`.
 *
 *     progress = "bingo progress 1" { ( "done" | "todo" ) hints-seen name }
 *
 * Each of those is a line. The file is read afresh for every question, so that two terminals
 * agree, and a line about an exercise that this course lacks is kept.
 */
#ifndef BINGO_PROGRESS_H
#define BINGO_PROGRESS_H

#include "exercises/course.h"

/** How far a learner is with one exercise. */
typedef struct {
    bool done; /**< It passed its latest check. */
    int hints; /**< How many hints they have seen. */
} Standing;

/** Makes the folder, and copies in the starters that it lacks. Returns how many, or -1. */
int workbook_fill(const char *folder, const Course *course, Text *error);

/** Whether `path` is the folder's copy of an exercise, by whatever name. */
bool workbook_holds(const char *folder, const Exercise *exercise, const char *path);

/** Reads a standing. It fails if the file is damaged or from a later release. */
bool workbook_get(const char *folder, const Exercise *exercise, Standing *standing, Text *error);

/** Records a standing. A file that workbook_get() would refuse is left as it is. */
bool workbook_set(const char *folder, const Exercise *exercise, Standing standing, Text *error);

#endif
