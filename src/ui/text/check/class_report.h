/**
 * @file
 * A class's grades: for a person, for a grade book and as JSON. `folder` is where the feedback is.
 */
#ifndef BINGO_CLASS_REPORT_H
#define BINGO_CLASS_REPORT_H

#include <stdio.h>

#include "check/class/grade_book.h"
#include "exercises/exercise.h"
#include "ui/print/json.h"

/** The first line of the CSV. */
#define GRADES_HEADER "name,verdict,games,part1_right,part2_right,mistake,line,blamed,note\n"

/** The endings of the files that are written for a hand-in. */
#define FEEDBACK_ENDING ".txt"
#define PAGE_ENDING ".html" /**< See ::FEEDBACK_ENDING. */
#define GAME_ENDING ".game" /**< See ::FEEDBACK_ENDING. */

/** What to report on. All of it is borrowed. */
typedef struct {
    const GradeBook *book;    /**< The grades. */
    const char *folder;       /**< Where the feedback is. */
    const Exercise *exercise; /**< The exercise that was graded, or NULL for the puzzle. */
    const char *bingo;        /**< How to call the kit, in commands that are suggested. */
} ClassReport;

/** Prints a line for each hand-in, and then the mistakes that the class shares. */
void print_class_report(const ClassReport *report);

/** Writes the CSV. */
void write_grades_csv(FILE *out, const GradeBook *book);

/** The grades and the shared mistakes as JSON. */
json_t *class_json(const ClassReport *report);

#endif
