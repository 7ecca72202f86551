/**
 * @file
 * The stories of accesses outside an array or a block.
 */
#ifndef BINGO_STORY_BOUNDS_H
#define BINGO_STORY_BOUNDS_H

#include "learner/recorder/story_parts.h"

/** Tells of a ::LOG_INDEX: an index outside an array whose length the compiler knew. */
void tell_bad_index(Telling *telling);

/** Tells of an access, through a pointer or by a library function, that lies beside an object. */
void tell_overflow(Telling *telling);

#endif
