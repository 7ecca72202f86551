/**
 * @file
 * What the page can tell the player to do. Each command replies with the player's status.
 */
#ifndef BINGO_ENGINE_COMMANDS_H
#define BINGO_ENGINE_COMMANDS_H

#include "ui/web/engine/host.h"

/** Replies with the table of keys, and which of them are of use in the replay on show. */
EXPORTED void engine_keys(void);

/** Does what a key does. If that is up to the page, the reply names the action. */
EXPORTED void engine_press(const char *key);

/** player_seek(), to a step of the whole run. */
EXPORTED void engine_seek(int step);

/** player_seek_turn(). */
EXPORTED void engine_seek_turn(int turn);

/** player_seek_fault(). */
EXPORTED void engine_seek_fault(int index);

/** player_follow(). */
EXPORTED void engine_follow(int board);

/** player_set_speed(). */
EXPORTED void engine_set_speed(int speed);

/** player_wait(). */
EXPORTED void engine_wait(int milliseconds);

/** player_choose_line(). */
EXPORTED void engine_choose_line(int file, int line);

/** player_choose_place(), for the MemoryPlace with these fields. */
EXPORTED void engine_choose_place(int object, int offset, int type, int bit_offset, int bit_size);

/** player_choose_name(). */
EXPORTED void engine_choose_name(const char *name);

/** player_choose_output(). */
EXPORTED void engine_choose_output(int index);

/** Lets go of the chosen value or piece of output. */
EXPORTED void engine_choose_nothing(void);

#endif
