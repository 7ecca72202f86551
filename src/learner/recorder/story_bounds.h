/**
 * @file
 * The stories of accesses outside an array or a block.
 */
#ifndef BINGO_STORY_BOUNDS_H
#define BINGO_STORY_BOUNDS_H

#include "learner/recorder/story_parts.h"

/**
 * The length of the array of a ::LOG_INDEX.
 * @param type The record's data.
 * @param record The record.
 * @param compare The latest comparison, which has the length of an array whose type does not.
 */
long long checked_length(const char *type, const LogRecord *record, const LogRecord *compare);

/** Tells of a ::LOG_INDEX: an index outside an array whose length the compiler knew. */
void tell_bad_index(Telling *telling);

/** Tells of an access, through a pointer or by a library function, that lies beside an object. */
void tell_overflow(Telling *telling);

#endif
