/**
 * @file
 * The writes to one place, over the whole run. The place may be an array or a struct.
 *
 * Results are indexes into Memory::writes, which have the step, the file and the line. Only what
 * the program wrote counts: not a global's first value.
 */
#ifndef BINGO_HISTORY_H
#define BINGO_HISTORY_H

#include "memory/value.h"

/** The last write to a place at or before a step, or ::NO_ID: "who last wrote this?". */
int history_last_write(const Memory *memory, MemoryPlace place, int step);

/** The first write after a step that changes a place, or ::NO_ID. */
int history_next_change(const Memory *memory, MemoryPlace place, int step);

/** The last write before a step that changed a place, or ::NO_ID. */
int history_previous_change(const Memory *memory, MemoryPlace place, int step);

/** Replaces `writes` by all the writes to a place, in order; a copy or a fill counts once. */
void history_list(const Memory *memory, MemoryPlace place, Numbers *writes);

/** Appends, as place_text() does, what a place held just after a write of history_list(). */
void history_text(const MemoryView *view, MemoryPlace place, int write, int width, Text *text);

#endif
