/* Holds the tuned readers against the plain parser, for the tests and the fuzzer alike. */
#ifndef BINGO_READERS_H
#define BINGO_READERS_H

#include "game/stream.h"

/* A game file, and how its bytes arrive. */
typedef struct {
    Memory rest;      /* The bytes. */
    size_t first;     /* The first read gives at most this many; 0 means no limit. */
    size_t piece;     /* Likewise for each later read. A pipe gives pieces, a file does not. */
    bool ends_broken; /* It ends in a read error. */
} Feed;

/* A source that uses up the feed. */
Source source_of_feed(Feed *feed);

/* Solves the game with every reader that can run here, and compares each with game_parse() and
 * rules_ranking(). Returns NULL if all give the same winners, or the same message; else what
 * differs. `draws` is the text of a separate file of draws, or NULL. */
const char *readers_differ(Feed feed, const char *draws);

#endif
