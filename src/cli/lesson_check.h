/**
 * @file
 * One check by `bingo learn`. It keeps a failure in the work folder's `replays`, and records the
 * result if the file is the work folder's own.
 */
#ifndef BINGO_LESSON_CHECK_H
#define BINGO_LESSON_CHECK_H

#include "cli/lesson.h"
#include "ui/text/assessment_report.h"

/** A check that has been made. Each path is empty if that file was not written. */
typedef struct {
    Attempt attempt;       /**< What was checked. */
    Assessment assessment; /**< How it went. */
    int hints_seen;        /**< How many hints the learner has taken. */
    bool is_unrecorded;    /**< The progress file should have taken the result, and could not. */
    Path database;         /**< The failing run, as a trace database. */
    Path game_file;        /**< The failing game. */
    Path printed_file;     /**< All that the learner's code printed. */
    Text command;          /**< The command that shows the failure; it may be empty too. */
} LessonCheck;

/**
 * Checks a file, and prints nothing but complaints. Call lesson_check_free() whatever it returns.
 * @return False if no check could be made.
 */
bool lesson_check(LessonCheck *check, const Lesson *lesson, const Attempt *attempt);

/** The check as something to print. It points into `check`. */
AssessmentReport lesson_check_report(const LessonCheck *check, QuoteLength length);

/** Frees what a check holds. */
void lesson_check_free(LessonCheck *check);

#endif
