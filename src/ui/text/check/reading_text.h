/**
 * @file
 * What a wrong number is, in words and as JSON.
 */
#ifndef BINGO_READING_TEXT_H
#define BINGO_READING_TEXT_H

#include "base/text.h"
#include "check/games/test_game.h"
#include "game/readings.h"
#include "ui/print/json.h"

/**
 * Says what a wrong answer to `part` is, and what that suggests looking at. It never gives the
 * right answer away. The text is empty for ::READING_NONE.
 */
Text reading_text(const Reading *reading, const Game *game, Part part);

/** The value of the key `explained`: an object, or `null` for ::READING_NONE. */
json_t *reading_json(const Reading *reading, const Game *game);

#endif
