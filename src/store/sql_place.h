/**
 * @file
 * A message that points at a place in some SQL, as a compiler's does.
 */
#ifndef BINGO_SQL_PLACE_H
#define BINGO_SQL_PLACE_H

#include "base/text.h"

/** Sets `message` to "NAME:LINE:COLUMN: cause", that part of the line, and a caret under `place`.
 */
void sql_point_at(const char *name, const char *sql, const char *place, const char *cause,
                  Text *message);

#endif
