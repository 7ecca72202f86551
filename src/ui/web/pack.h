/**
 * @file
 * A recording as a few bytes a step, so that a page can carry the runs of a database.
 *
 *     run    = solver file source note is_pitfall count { event }
 *     event  = kind changed { difference }
 *
 * The first four are strings that end in a zero. The rest are numbers of seven bits a byte.
 * `changed` has a bit for each field that differs from the last event of the same kind.
 * A page holds its own unpacker, so the format may change from one release to the next.
 */
#ifndef BINGO_PACK_H
#define BINGO_PACK_H

#include "parse/input.h"
#include "trace/recording.h"
#include "ui/web/buffer.h"

/** Appends a recording. */
void pack_recording(const Recording *recording, Buffer *out);

/** Reads a run of `game`, and checks every event. Call recording_free() whatever it returns. */
bool unpack_recording(Bytes packed, const Game *game, Recording *recording, Text *error);

#endif
