/**
 * @file
 * A recording as a few bytes a step, so that a page can carry the runs of a database.
 *
 *     run      = solver file source note is_pitfall excerpt events findings memory
 *     events   = count { head { difference } }   head = surprises * EVENT_KINDS + kind
 *     findings = summary recognised produced_by unlisted count { fault } count { lost_mark }
 *     memory   = size bytes                      as memory_pack() makes them; size 0 for none
 *
 * A string ends in a zero. A number takes seven bits a byte. `surprises` has a bit for each field
 * whose difference from the event before follows; pack.c says what the other differences are.
 * A page holds its own unpacker, so the format may change from one release to the next.
 */
#ifndef BINGO_PACK_H
#define BINGO_PACK_H

#include "parse/input.h"
#include "trace/recording.h"

/** Packs a recording. Returns `*size` bytes for the caller to free. */
char *pack_recording(const Recording *recording, size_t *size);

/** Reads a run of `game`, and checks all of it. Call recording_free() whatever it returns. */
bool unpack_recording(Bytes packed, const Game *game, Recording *recording, Text *error);

#endif
