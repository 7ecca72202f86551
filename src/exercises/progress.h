/**
 * @file
 * The file `progress.txt` of a work folder.
 *
 *     progress = "bingo progress 1" { ( "done" | "todo" ) hints-seen name }
 *
 * Each of those is a line. The file is read afresh for every question, and changed under the
 * folder's lock, so two terminals agree and neither undoes the other's change. A line about an
 * exercise that this course lacks is kept. Every function fails, and leaves the file as it is, if
 * it is damaged or from a later release.
 */
#ifndef BINGO_PROGRESS_H
#define BINGO_PROGRESS_H

#include "exercises/exercise.h"

/** How far a learner is with one exercise. */
typedef struct {
    bool done; /**< It passed its latest check. */
    int hints; /**< How many hints they have seen. */
} ExerciseProgress;

/** Whether a folder holds a progress file, of this release or any other. */
bool progress_is_kept_in(const char *folder);

/** Reads how far the learner is. With no folder or no file, they have not begun. */
bool progress_read(const char *folder, const Exercise *exercise, ExerciseProgress *progress,
                   Text *error);

/** Records whether an exercise is done. */
bool progress_set_done(const char *folder, const Exercise *exercise, bool done, Text *error);

/** Records that one more hint is seen, if there is one more, and gives the new progress. */
bool progress_take_hint(const char *folder, const Exercise *exercise, ExerciseProgress *progress,
                        Text *error);

#endif
