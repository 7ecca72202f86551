/**
 * @file
 * How this folder looks a value up: among the writes to its word, by binary search.
 *
 * Time is finer here than a step. A *moment* is a number of writes that have been made.
 */
#ifndef BINGO_WORDS_H
#define BINGO_WORDS_H

#include "memory/memory.h"

/** A word of an object, at some moment. */
typedef struct {
    uint64_t bits;       /**< Its bytes, the first one lowest. */
    uint8_t set;         /**< A bit for each byte that is set. */
    int target;          /**< The object that it points into, or ::NO_ID. */
    uint64_t unset_bits; /**< As in ::UnsetBits. */
} MemoryWord;

/** A stretch of Memory::by_place. */
typedef struct {
    int start; /**< The first position. */
    int end;   /**< One more than the last. */
} WriteRange;

/** The moment at the end of a step. */
int moment_after_step(const Memory *memory, int step);

/** The moment after a write and those that continue it. */
int moment_after_write(const Memory *memory, int write);

/** Where a write stands in Memory::by_place. */
int position_of_write(const Memory *memory, int write);

/** The writes to the words that hold `size` bytes, at least one, at an offset of an object. */
WriteRange writes_to(const Memory *memory, int object, int offset, int size);

/** A bit for each byte that is set before any write, in the word at an offset of an object. */
uint8_t first_set_bytes(const Memory *memory, int object, int offset);

/** Whether two writes are to the same word. */
bool writes_share_word(const Memory *memory, const MemoryWrite *a, const MemoryWrite *b);

/** The word that holds the byte at an offset of an object, at a moment. */
MemoryWord word_at(const Memory *memory, int object, int offset, int moment);

/** The word that a write left. */
MemoryWord word_after(const Memory *memory, int write);

/** The word that the write at a position of Memory::by_place replaced. */
MemoryWord word_before(const Memory *memory, int position);

/** The bytes of a word that a write changed, as a byte_mask(). It is at a position of
 * Memory::by_place. */
uint8_t changed_bytes(const Memory *memory, int position);

/** Copies out `size` bytes of an object as they are at a moment. Returns whether all are set. */
bool bytes_at(const Memory *memory, int object, int offset, int size, int moment,
              unsigned char *bytes);

/** A bit for each byte of a word that lies among the `size` bytes from `start`, which may be < 0.
 */
uint8_t byte_mask(int start, int size);

/** Widens each bit of a byte_mask() to a whole byte. */
uint64_t bit_mask(uint8_t bytes);

#endif
