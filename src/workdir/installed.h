/**
 * @file
 * Telling installed software from the learner's own work. Installed software is used where it is:
 * it is large, and an interpreter finds its libraries from where it lies. All else is copied.
 */
#ifndef BINGO_INSTALLED_H
#define BINGO_INSTALLED_H

#include <stdbool.h>

/**
 * Whether an absolute path is a folder of packages, or one of Python's own parts of a virtual
 * environment. The rest of a virtual environment may be the learner's work.
 */
bool is_installed_package(const char *path);

/**
 * Whether an absolute path is an installed program, such as `/opt/jdk/bin/java`. A learner's
 * project may have a `bin` and a `lib` too, but its `lib` is small, or it holds `working_folder`.
 */
bool is_installed_program(const char *path, const char *working_folder);

#endif
