/**
 * @file
 * Which C files make up a program. This goes by their text, without a compiler.
 */
#ifndef BINGO_SOURCE_FILES_H
#define BINGO_SOURCE_FILES_H

#include "learner/word_list.h"

/** Whether C source defines a function of this name, outside its comments and strings. */
bool source_defines(const char *source, const char *function);

/**
 * Lists the `.c` files of a folder and of the folders within it, the one with `main` first. A file
 * that another includes is left out, and so is a folder within that has a `main` of its own.
 * @return False, with `error` set, unless exactly one has a `main`.
 */
bool source_files_of_folder(const char *folder, WordList *files, Text *error);

/** For each `#include "name.h"` in the files, adds `name.c`, if it exists and has no `main`. */
void source_files_add_companions(WordList *files);

/** The folder that holds a file. */
Path source_folder(const char *file);

#endif
