/**
 * @file
 * Fills a Memory with what a program does, in the order in which it does it.
 *
 * Declare files, types, functions and variables with the `memory_add_` functions, at any time.
 * Everything here goes by the addresses of the process. Bytes that lie in no living object are
 * ignored, so a wild address does no harm.
 *
 *     builder_add_object(b, ...);  builder_initialise(b, ...);      globals and strings
 *     builder_at(b, 1, file, 12);  builder_enter(b, main, 0);       the first step
 *     builder_add_object(b, ...);                                   each local of the call
 *     builder_at(b, 2, file, 13);  builder_store(b, address, &value, 4);
 *     builder_leave(b, 2);         builder_finish(b, 2);
 */
#ifndef BINGO_BUILDER_H
#define BINGO_BUILDER_H

#include "memory/memory.h"

/** What is needed only while recording: the living objects by address, and their bytes. */
typedef struct MemoryBuilder MemoryBuilder;

/** Starts to fill `memory`, which is borrowed. */
MemoryBuilder *builder_new(Memory *memory);

/**
 * Gives the heap blocks their types, checks and indexes the Memory, and frees the builder.
 * @return NULL; or the memory_flaw() of a run of `steps` steps, and then it must not be read.
 */
const char *builder_finish(MemoryBuilder *builder, int steps);

/**
 * Says which step and line all that follows belongs to. Steps never go down. For a solver, `step`
 * is that of its next report, and this is called for each line on the way there.
 */
void builder_at(MemoryBuilder *builder, int step, int file, int line);

/** The type of an array of `count` elements, made at most once. It suits variable lengths too. */
int builder_array_type(MemoryBuilder *builder, int element, int count);

/** Starts a call, whose first step is the current one. Returns its index. */
int builder_enter(MemoryBuilder *builder, int function, int caller_line);

/** Ends the innermost call and its objects. For a solver, `last_step` is the current step - 1. */
void builder_leave(MemoryBuilder *builder, int last_step);

/**
 * Adds an object, born in the current step, and ends any that it overlaps.
 *
 * Give `kind`, `address`, `size`, `type`, `variable` and `is_zeroed`; the rest is filled in. The
 * type and the variable may be ::NO_ID. An ::OBJECT_LOCAL belongs to the innermost call.
 * @return Its index, or ::NO_ID if it is larger than ::MAX_OBJECT_SIZE.
 */
int builder_add_object(MemoryBuilder *builder, MemoryObject object);

/** Ends an object in the current step, as `free` does. */
void builder_end_object(MemoryBuilder *builder, int object);

/** Ends a block and adds one that has its bytes, as `realloc` does. Returns as adding does. */
int builder_reallocate(MemoryBuilder *builder, int object, uint64_t address, size_t size);

/** The latest object to have held this address, or ::NO_ID. It lives if `died` is ::NOT_ENDED. */
int builder_object_at(MemoryBuilder *builder, uint64_t address);

/** Gives a global or a string its first bytes. Add the objects that they point to first. */
void builder_initialise(MemoryBuilder *builder, uint64_t address, const void *bytes, size_t size);

/** Records an assignment to a scalar. */
void builder_store(MemoryBuilder *builder, uint64_t address, const void *bytes, size_t size);

/** Records an assignment to a bit-field: at most 8 bytes, of which `unset_bits` are still not set.
 */
void builder_store_bits(MemoryBuilder *builder, uint64_t address, const void *bytes, size_t size,
                        uint64_t unset_bits);

/** The bits of at most 8 bytes that builder_store_bits() left unset, and that still are. */
uint64_t builder_unset_bits(MemoryBuilder *builder, uint64_t address, size_t size);

/** Records what a library function wrote, or a copy from memory that is no object. */
void builder_store_bulk(MemoryBuilder *builder, uint64_t address, const void *bytes, size_t size);

/** Records a `memset`. */
void builder_fill(MemoryBuilder *builder, uint64_t address, int byte, size_t size);

/**
 * Records a `memmove` or a struct's assignment. Bytes that were never set stay so in the copy.
 * @return False, with nothing recorded, unless one living object holds all the source.
 */
bool builder_copy(MemoryBuilder *builder, uint64_t to, uint64_t from, size_t size);

/** Makes bytes count as never set, as when a loop comes round to a declaration again. */
void builder_forget(MemoryBuilder *builder, uint64_t address, size_t size);

/**
 * Reads what has been recorded so far. Either of `bytes` and `is_set` may be NULL.
 * @return False unless one living object holds all `size` bytes.
 */
bool builder_read(MemoryBuilder *builder, uint64_t address, size_t size, void *bytes, bool *is_set);

/** Records printed text. Several pieces may make up one step's output. */
void builder_print(MemoryBuilder *builder, bool is_error, const char *text, size_t length);

/** Says that the piece just printed is the value of these bytes, for "who last wrote this?". */
void builder_printed_from(MemoryBuilder *builder, uint64_t address, size_t size);

#endif
