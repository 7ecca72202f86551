/**
 * @file
 * Checking a query. It passes if it gives the right rows on several databases. The right rows are
 * the solution's; without a solution, they are those of the exercise's cases.
 */
#ifndef BINGO_ASSESS_QUERY_H
#define BINGO_ASSESS_QUERY_H

#include "exercises/assessment.h"

/** assess_file() for a query. It fills an empty assessment, with no summary for a pass. */
bool assess_query(Assessment *assessment, const Exercise *exercise, const char *path, Text *error);

/** The right result on the database of query_game() `index`, for the caller to free; or NULL. */
char *query_wanted_result(const Exercise *exercise, int index, Text *error);

#endif
