/**
 * @file
 * Where the player stands, and how it is set: the reply to every command.
 *
 * A page may hold only an excerpt of a run, whose steps are renumbered. JavaScript sees the numbers
 * of the whole run alone, so every step that crosses the border is translated.
 */
#ifndef BINGO_STATUS_H
#define BINGO_STATUS_H

#include "player/player.h"

/** Replies with the Status of `page/types.js`. */
void reply_status(const Player *player);

/** Adds a step of a recording to the reply, under the number that it has in the whole run. */
void reply_step(const char *key, const Recording *recording, int step);

#endif
