/**
 * @file
 * A class's hand-ins: each file or folder in one folder, and how each is to be run.
 */
#ifndef BINGO_HAND_IN_H
#define BINGO_HAND_IN_H

#include "learner/word_list.h"
#include "workdir/file_copy.h"

/**
 * Lists the names of the hand-ins in a folder, in the order of `strcmp`. Hidden files are left out,
 * and so is what the resolved path `except` names.
 */
bool hand_ins_list(const char *folder, const char *except, WordList *names, Text *error);

/**
 * Copies one hand-in without its neighbours, and makes the folder that holds the copy the working
 * folder. Not even a compiler that looks for a missing file can then meet a classmate's.
 * @param path The hand-in.
 * @param copy Receives the copy. If this succeeds, call scratch_remove() on its folder after.
 * @param name Receives the hand-in's name in the new working folder.
 * @param error Why it failed.
 */
bool hand_in_enter(const char *path, FileCopy *copy, Path *name, Text *error);

/** Appends the files of a hand-in whose names end with `ending`, such as ".c", to a list. */
void hand_in_find_files(const char *path, const char *ending, WordList *files);

/**
 * Makes the command that runs a hand-in which is not in C, from inside its folder.
 * @param path The hand-in: a script, or a folder that has one main script.
 * @param templates Such as "py=python3 {file}", then NULL. They come before the kit's own.
 * @param command Receives the words.
 * @param why Why there is none.
 */
bool hand_in_command(const char *path, const char *const *templates, WordList *command, Text *why);

/** Whether a template has the form `ENDING=COMMAND`. */
bool run_template_is_valid(const char *pattern);

#endif
