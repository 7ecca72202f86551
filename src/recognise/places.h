/**
 * @file
 * Questions about a recorded program's memory, asked with the addresses that its activities have.
 */
#ifndef BINGO_RECOGNISE_PLACES_H
#define BINGO_RECOGNISE_PLACES_H

#include "memory/value.h"
#include "recognise/sightings.h"
#include "trace/recording.h"

/** Whether some bytes are a part of an array or a struct, or on the heap: not a lone variable. */
bool is_in_a_structure(const Memory *memory, Access access);

/** The outermost place of at most `size` bytes that holds the byte at an offset of an object. */
MemoryPlace place_around(const Memory *memory, int object, int offset, int size);

/** The name in C of what a step accessed, such as `cards[2].won`. */
Text access_name(const Recording *recording, Access access);

/** What that held after the step, in a few words. */
Text access_value(const Recording *recording, Access access);

/** The signed number that the bytes of an access, at most a word, held after some step. */
long long access_number(const Recording *recording, Access access, int step);

/** The last step before the access that wrote to those bytes, or 0. */
int access_last_write(const Recording *recording, Access access);

/**
 * If an activity writes a short text, or stores a pointer to a text: the number that it starts with
 * after any spaces, and then `address` is set to where the text is. Otherwise -1. It moves `view`.
 */
long long written_text_number(const Recording *recording, MemoryView *view, const Activity *write,
                              uint64_t *address);

#endif
