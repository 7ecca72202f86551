/**
 * @file
 * Telling a person what a check found.
 */
#ifndef BINGO_CHECK_REPORT_H
#define BINGO_CHECK_REPORT_H

#include "check/check.h"

/** All that a report draws on, borrowed. The name of a file that was not written is NULL. */
typedef struct {
    const CheckPlan *plan;       /**< What was checked. */
    const CheckOutcome *outcome; /**< What came of it: ::CHECK_DONE. */
    const char *bingo;           /**< How to call the kit, in commands that are suggested. */
    bool save_was_asked;         /**< The failing game was to be written to a file. */
    const char *saved_game;      /**< That file. */
    const char *database;        /**< The trace database that holds the recorded run. */
    const char *page;            /**< The page that replays that run. */
} CheckReport;

/** Prints the report. */
void print_check_report(const CheckReport *report);

#endif
