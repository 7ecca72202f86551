/**
 * @file
 * The result of checking an exercise, printed. The most important part comes first, so that a
 * report that is cut to fit a screen still holds the verdict and the compiler's warning.
 */
#ifndef BINGO_ASSESSMENT_REPORT_H
#define BINGO_ASSESSMENT_REPORT_H

#include "exercises/assessment.h"
#include "ui/print/json.h"

/** How much of a long text a report quotes. */
typedef enum {
    QUOTE_USUAL, /**< Its start. */
    QUOTE_SHORT, /**< Less, for one screen. */
    QUOTE_WHOLE  /**< All of it. */
} QuoteLength;

/** What to print. The first three fields are needed, and the others may be left zero. */
typedef struct {
    const Exercise *exercise;     /**< The exercise. */
    const char *path;             /**< What to call the learner's file. */
    const Assessment *assessment; /**< How the check went. */
    const char *command;          /**< The command that shows the failure, or NULL. */
    const char *game_file;        /**< Where the failing game is kept, or NULL. */
    const char *printed_file;     /**< Where all that the code printed is kept, or NULL. */
    int hints_seen;               /**< A program's failure repeats the latest, or else the first. */
    QuoteLength length;           /**< How much to quote. */
} AssessmentReport;

/** Prints a report on standard output. Its first line is the verdict. */
void print_assessment(const AssessmentReport *report);

/** A report as a JSON object. */
json_t *assessment_json(const AssessmentReport *report);

#endif
