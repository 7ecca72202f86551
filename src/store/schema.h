/**
 * @file
 * The tables and views of a trace database, and the way from format 1 to format 2.
 *
 * Format 2 only adds tables to format 1, and every new file gets them. Such a file still says
 * "format 1" while they are empty, so that the first release can read it and add to it.
 */
#ifndef BINGO_SCHEMA_H
#define BINGO_SCHEMA_H

#include "store/database.h"

/** The names of the views, and then NULL. */
extern const char *const VIEW_NAMES[];

/** Drops all that the database holds, and makes the tables and the views, empty. */
void schema_create(Store *store);

/** Makes the file one of format 2, or notes why that cannot be. */
void schema_upgrade(Store *store);

/** Gives a file of the first release today's views, for this connection only. */
void schema_prepare_to_query(Store *store);

/** Deletes all rows of a run that is no longer in `recordings`. */
void schema_clear_run(Store *store, int run);

#endif
