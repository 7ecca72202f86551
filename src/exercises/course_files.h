/**
 * @file
 * The files of a course, which lie in a folder or inside `bingo`. In each function a `folder` of
 * NULL means the built-in course, and `name` is a path within the course.
 */
#ifndef BINGO_COURSE_FILES_H
#define BINGO_COURSE_FILES_H

#include "learner/word_list.h"

/** Whether the course has a file or, in a folder, a subfolder of this name. */
bool course_file_exists(const char *folder, const char *name);

/** Sets `*text` to a file's text for the caller to free, or to NULL if there is no such file. */
bool course_file_read(const char *folder, const char *name, char **text, Text *error);

/** Lists a subfolder but for its hidden files, with `2.in` before `10.in`. Free it either way. */
bool course_files_list(const char *folder, const char *name, WordList *listing, Text *error);

/** How many bytes to pass over because an editor began the text with a byte-order mark: 3 or 0. */
size_t byte_order_mark_length(const char *text);

#endif
