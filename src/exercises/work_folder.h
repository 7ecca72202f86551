/**
 * @file
 * A learner's work folder: their file for each exercise. No function here overwrites one.
 *
 * Most files start as a copy of the starter. A stage that follows another has no file until that
 * one is done. Its file is then its starter, which holds only the task, and below that the
 * learner's own program from the stage before.
 */
#ifndef BINGO_WORK_FOLDER_H
#define BINGO_WORK_FOLDER_H

#include "exercises/course.h"
#include "os/path.h"

/** What work_folder_start() did. */
typedef enum {
    START_FAILED,  /**< Nothing, and the error says why. */
    START_KEPT,    /**< The file was there already. */
    START_COPIED,  /**< It copied the starter. */
    START_CARRIED, /**< It carried the program on from the stage before. */
    START_WAITS    /**< Nothing: the stage before is not done. */
} ExerciseStart;

/** Whether a folder is one that `bingo learn` has copied exercises to. */
bool is_work_folder(const char *folder);

/**
 * The work folder of a learner who names none. It is the folder of `file`, which may be NULL, if
 * that is a work folder; or else the current one, if that is; or else `work`.
 */
Path work_folder_find(const char *file);

/** The path of `name` in the work folder, with no needless "./" before it. */
Path work_path(const char *folder, const char *name);

/** The path of the folder's file for an exercise, whether or not there is one. */
Path work_file(const char *folder, const Exercise *exercise);

/** Whether `path` is that file, by whatever name. */
bool work_folder_holds(const char *folder, const Exercise *exercise, const char *path);

/** Makes the folder, and the exercise's file if it lacks one. A new file is not done. */
ExerciseStart work_folder_start(const char *folder, const Course *course, const Exercise *exercise,
                                Text *error);

/**
 * Starts a stage from the model solution of the stage before.
 * @param folder The work folder.
 * @param course The course.
 * @param stage The stage.
 * @param kept Receives the new name of the learner's own file; it is empty if there was none.
 * @param error Why it failed.
 */
bool work_folder_catch_up(const char *folder, const Course *course, const Exercise *stage,
                          Path *kept, Text *error);

/**
 * Finds the exercise to do next: the first that is not done after `after`, going round, or from
 * the start if that is NULL. Stages that the learner has left behind come last.
 * @return False if the progress cannot be read. Otherwise `*next` is set, to NULL if all are done.
 */
bool work_folder_next(const char *folder, const Course *course, const Exercise *after,
                      const Exercise **next, Text *error);

#endif
