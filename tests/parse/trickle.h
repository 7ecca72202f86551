/* Parses bytes that arrive in pieces, as they may from a pipe. */
#ifndef BINGO_TRICKLE_H
#define BINGO_TRICKLE_H

#include <string.h>

#include "parse/feed.h"
#include "parse/parser.h"
#include "support/oracle.h"

/* The bytes of a string literal, which may hold zeros. */
#define BYTES(literal) ((Bytes){literal, sizeof(literal) - 1})

/* Reads "game" and, if it has bytes, "draws". Fails unless the result is the same when the game
 * comes a byte at a time and, if it is short, in two pieces split at any byte. */
static inline bool parse_every_way(Bytes text, Bytes draws, Game *game, ParseError *error) {
    bool parsed = false;
    for (size_t split = 0; split <= (text.size < 1000 ? text.size + 1 : 1); split++) {
        Feed feed = {text, split > 1 ? split - 1 : 0, split == 1, 0};
        Bytes unread = draws;
        Source source = source_of_feed(&feed);
        Source apart = source_of_bytes("draws", &unread);
        if (split == 0) {
            parsed = game_parse(game, source, draws.bytes ? &apart : NULL, error);
            continue;
        }
        Game other;
        ParseError other_error;
        assert_int_equal(game_parse(&other, source, draws.bytes ? &apart : NULL, &other_error),
                         parsed);
        if (parsed) {
            assert_same_game(&other, game);
        } else {
            assert_string_equal(other_error.message.chars, error->message.chars);
        }
        game_free(&other);
    }
    return parsed;
}

#endif
