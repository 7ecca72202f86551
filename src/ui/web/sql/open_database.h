/**
 * @file
 * The database that the SQL console has open.
 */
#ifndef BINGO_OPEN_DATABASE_H
#define BINGO_OPEN_DATABASE_H

#include "store/store.h"

/** That database. The worker asks no query before it has one. */
Store *console_store(void);

#endif
