/**
 * @file
 * Questions about a recorded program's memory, asked with the addresses that its activities have.
 */
#ifndef BINGO_RECOGNISE_PLACES_H
#define BINGO_RECOGNISE_PLACES_H

#include "memory/value.h"
#include "recognise/sightings.h"
#include "trace/recording.h"

/** The outermost place of at most `size` bytes that holds the byte at an offset of an object. */
MemoryPlace place_around(const Memory *memory, int object, int offset, int size);

/** The name in C of what a step accessed, such as `cards[2].won`. */
Text access_name(const Recording *recording, Access access);

/** What that held after the step, in a few words. */
Text access_value(const Recording *recording, Access access);

/** The last step before the access that wrote to those bytes, or 0. */
int access_last_write(const Recording *recording, Access access);

/**
 * The number that the text at an access spells after its step, with any spaces before it; or -1.
 * If the access is of a pointer, it is the text pointed at, and `address` is set to where that is.
 */
long long access_text_number(const Recording *recording, MemoryView *view, Access access,
                             bool is_pointer, uint64_t *address);

#endif
