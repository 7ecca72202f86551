/**
 * @file
 * Checking an exercise at every save.
 */
#ifndef BINGO_LESSON_WATCH_H
#define BINGO_LESSON_WATCH_H

#include "cli/lesson.h"

/**
 * Checks a file whenever it changes, and obeys the learner's commands until they leave.
 * @param lesson The lesson.
 * @param attempt The file to start with.
 * @param keeps_to_stages After a stage comes the next stage, and not the next exercise.
 * @param replay The command that the key `r` runs.
 */
Status lesson_watch(const Lesson *lesson, const Attempt *attempt, bool keeps_to_stages,
                    const Command *replay);

#endif
