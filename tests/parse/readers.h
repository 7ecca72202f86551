/* Holds the tuned readers against the plain parser, for the tests and the fuzzer alike. */
#ifndef BINGO_READERS_H
#define BINGO_READERS_H

#include "parse/fast/stream.h"
#include "parse/feed.h"

/* Solves the game with every reader that can run here, and compares each with game_parse() and
 * rules_ranking(). Returns NULL if all give the same winners, or the same message; else what
 * differs. `draws` is the text of a separate file of draws, or NULL. */
const char *readers_differ(Feed feed, const char *draws);

#endif
