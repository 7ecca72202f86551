/**
 * @file
 * The small text files that hold a course's settings: an exercise's brief, and `course.txt`.
 *
 *     file  = { entry | blank line | "#" comment }
 *     entry = key ":" value { indented line }
 */
#ifndef BINGO_BRIEF_H
#define BINGO_BRIEF_H

#include "exercises/exercise.h"

/**
 * Fills in the settings of an exercise whose files are loaded. It cuts up `exercise->brief`.
 * @return False, with `error` naming `path` and the line, if an entry is not understood.
 */
bool brief_read(Exercise *exercise, const char *path, Text *error);

/** The same for the text of `course.txt`, whose one setting is whether to keep the built-ins. */
bool course_settings_read(char *text, const char *path, bool *has_built_ins, Text *error);

#endif
