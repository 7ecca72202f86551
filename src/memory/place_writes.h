/**
 * @file
 * What one write did to a place.
 */
#ifndef BINGO_PLACE_WRITES_H
#define BINGO_PLACE_WRITES_H

#include "memory/places.h"

/** Whether a write is the program's own, and not a first value or a forgetting. */
bool write_is_programs(const MemoryWrite *write);

/** Whether a write wrote a byte of a place. */
bool write_touches(const Memory *memory, int write, MemoryPlace place);

/** Whether the write at a position of Memory::by_place made a difference to a place. */
bool write_changes(const Memory *memory, int position, MemoryPlace place);

/** The bits that a bit-field has in the word at an offset of its object. */
uint64_t bit_field_mask(MemoryPlace place, int offset);

#endif
