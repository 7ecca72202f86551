/**
 * @file
 * The phrases that the stories of faults are made of.
 */
#ifndef BINGO_STORY_PARTS_H
#define BINGO_STORY_PARTS_H

#include "learner/recorder/reader_state.h"
#include "learner/recorder/source_text.h"
#include "memory/value.h"

/** A story that is being told. */
typedef struct {
    const Recording *recording; /**< The finished run. */
    const Memory *memory;       /**< Its Memory. */
    const Accident *accident;   /**< What happened. */
    MemoryView view;            /**< The memory at that step. */
    SourceSpot spot;            /**< The source at the instruction. */
    Fault fault;                /**< The result. */
} Telling;

/** Appends to the story, as `printf` would. */
void tell(Telling *telling, const char *format, ...) PRINTF_LIKE(2, 3);

/** "line 7", or "line 7 of list.c" if that is not the fault's file. */
Text line_words(const Telling *telling, int file, int line);

/** The same, for the line of a step. */
Text step_words(const Telling *telling, int step);

/** The place that some bytes of an object are. */
MemoryPlace loaded_place(const Telling *telling, LoadedValue load);

/** The name of a place in C. */
Text place_words(const Telling *telling, MemoryPlace place);

/** The library function that the line calls at the instruction, or nothing. */
Text called_function(const Telling *telling);

/** The latest pointer that the line loaded with a value from `low` to `high`; or NULL. */
const LoadedValue *loaded_pointer(const Telling *telling, uint64_t low, uint64_t high);

/** Words for an object: "`cards`", "the block that `p` points to" or "a block". */
Text object_words(const Telling *telling, int index);

/** Adds a line that says where an object was declared or allocated. */
void tell_origin(Telling *telling, int index);

/** Adds a line with the values that the fault's line had read. */
void tell_values(Telling *telling);

#endif
