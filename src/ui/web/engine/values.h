/**
 * @file
 * What the page draws of a run's memory: frames, heap blocks, output, and the chosen value.
 *
 * An array or a struct comes without its parts. The page asks for those that it has room to draw.
 * A MemoryPlace crosses the border as its numbers.
 */
#ifndef BINGO_ENGINE_VALUES_H
#define BINGO_ENGINE_VALUES_H

#include "ui/web/engine/host.h"

/** Replies with the memory of a run at this step. `position` is as for engine_run(). */
EXPORTED void engine_memory(int position);

/** Replies with an element or a member, counted from 0, of an array or a struct. */
EXPORTED void engine_child(int position, int object, int offset, int type, int index);

/** Replies with the chosen value or piece of output, and its history; or with nothing. */
EXPORTED void engine_choice(void);

#endif
