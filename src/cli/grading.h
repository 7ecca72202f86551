/**
 * @file
 * Grading one hand-in, and writing its feedback.
 */
#ifndef BINGO_GRADING_H
#define BINGO_GRADING_H

#include "check/class/grade_book.h"
#include "exercises/exercise.h"

/** How each file of feedback starts. */
#define FEEDBACK_START "Feedback on "

/** How a class is graded. All of it is borrowed. */
typedef struct {
    const GradeBook *book;        /**< The names of the hand-ins. */
    const char *folder;           /**< The absolute path of the folder that holds them. */
    const char *out;              /**< That of the folder for the feedback. */
    const Exercise *exercise;     /**< What they are graded against, or NULL for the puzzle. */
    CheckPlan plan;               /**< For the puzzle: the parts, the inputs and the time limit. */
    const char *const *templates; /**< For the puzzle: see hand_in_command(). */
} Grading;

/**
 * Grades the hand-in at `index`. It needs a process of its own, since it changes the working folder
 * and sends standard output into the feedback.
 */
void grade_hand_in(const Grading *grading, int index, HandInGrade *grade);

#endif
