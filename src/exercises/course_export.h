/**
 * @file
 * A copy of a teacher's course to hand out. It has no solutions, but has the results that they
 * give, so that learners can still check themselves.
 */
#ifndef BINGO_COURSE_EXPORT_H
#define BINGO_COURSE_EXPORT_H

#include "exercises/course.h"

/**
 * Writes the exercises that came from `folder` to the new folder `copy`.
 * @param course The course, as loaded from `folder`.
 * @param folder The teacher's folder.
 * @param copy Nothing may have this name yet.
 * @param error Why it failed.
 * @return How many exercises were written, or -1.
 */
int course_export(const Course *course, const char *folder, const char *copy, Text *error);

#endif
