/**
 * @file
 * A program's memory at one step: its frames, globals, heap blocks and output.
 *
 * A view holds no copy of the memory. Each value is looked up among the writes when it is asked
 * for, so a seek costs the same in both directions and over any distance.
 */
#ifndef BINGO_MEMORY_VIEW_H
#define BINGO_MEMORY_VIEW_H

#include "base/array.h"
#include "memory/referrers.h"

/** A call that has not returned. */
typedef struct {
    int call;             /**< Its index. */
    const char *function; /**< The name of its function. */
    int file;             /**< The file of `line`. */
    int line;             /**< The line that it is on, or that it waits on. */
} StackFrame;

/** A Memory, stopped after one step. */
typedef struct {
    const Memory *memory;  /**< Borrowed. */
    int step;              /**< 0 is before the first. */
    int first_write;       /**< The writes of this step start here, */
    int end_write;         /**< and end before this one. */
    bool is_mid_step;      /**< It comes from memory_view_at_write(). */
    int output_count;      /**< How many of Memory::outputs have been printed, */
    int printed_length;    /**< and how many bytes of Memory::printed. */
    StackFrame *frames;    /**< The innermost first. */
    int frame_count;       /**< How many there are. */
    size_t frame_capacity; /**< How many there is room for. */
    Referrers *referrers;  /**< For the names of places on the heap. */
} MemoryView;

/** Starts at step 0 of an indexed Memory. */
void memory_view_init(MemoryView *view, const Memory *memory);

/** Frees what a view holds. A view of all zeros may be freed too. */
void memory_view_free(MemoryView *view);

/** Goes to a step, whose line is given. recording_seek_memory() looks that line up. */
void memory_view_seek(MemoryView *view, int step, int file, int line);

/** A view of the moment after the writes from `write` to `end_write`. It borrows, and has no
 * frames. */
MemoryView memory_view_at_write(const MemoryView *view, int write, int end_write);

/** Replaces `objects` by the variables in scope in a frame: parameters first, none shadowed. */
void memory_view_locals(const MemoryView *view, int frame, Numbers *objects);

/** Replaces `objects` by the variables at file scope, in the order in which they were added. */
void memory_view_globals(const MemoryView *view, Numbers *objects);

/**
 * Replaces `objects` by the living heap blocks that variables lead to, the nearest first.
 * @return Whether that is all of them. It stops at `most`.
 */
bool memory_view_blocks(const MemoryView *view, int most, Numbers *objects);

/** The point at which a view stands. */
RunPoint memory_view_point(const MemoryView *view);

/** Whether an object exists at the view's step. */
bool memory_view_has(const MemoryView *view, int object);

/** The innermost call at a step, or ::NO_ID. Its steps and depth give "step over" and "out". */
int memory_call_at(const Memory *memory, int step);

#endif
