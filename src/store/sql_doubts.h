/**
 * @file
 * Advice on SQL that runs, and probably does not mean what its writer thinks.
 */
#ifndef BINGO_SQL_DOUBTS_H
#define BINGO_SQL_DOUBTS_H

#include "store/sql_help.h"

/** The first condition that can never hold in the statement that `sql` starts with, if any. */
SqlAdvice sql_advise_on_conditions(Store *store, const char *sql);

/** Why that statement may be taking long. */
SqlAdvice sql_advise_on_slowness(const char *sql);

#endif
