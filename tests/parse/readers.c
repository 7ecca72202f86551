#include "parse/readers.h"

#include <stdlib.h>
#include <string.h>

/* What the plain parser and the rules make of a file. */
typedef struct {
    bool parsed;
    ParseError error;
    Game game;
    Winner *winners;
    int count;
} Expected;

static bool same_winner(Winner a, Winner b) {
    return a.board == b.board && a.turn == b.turn && a.number == b.number && a.score == b.score;
}

static bool same_cells(const Game *game, const Placing *place) {
    const int *cells = game_board(game, place->winner.board - 1);
    return memcmp(place->cells, cells, game_area(game) * sizeof *cells) == 0;
}

static bool holds_rank(const Expected *expected, const Placing *place, int rank) {
    if (expected->count == 0) {
        return place->winner.board == 0;
    }
    int ties = -1;
    for (int i = 0; i < expected->count; i++) {
        ties += expected->winners[i].turn == place->winner.turn;
    }
    return same_winner(place->winner, expected->winners[rank - 1]) && place->ties == ties &&
           same_cells(&expected->game, place);
}

static const char *results_differ(const Expected *expected, const Standings *standings) {
    if (standings->board_count != expected->game.board_count ||
        standings->never_won != expected->game.board_count - expected->count) {
        return "the counts of boards";
    }
    for (int i = 0; standings->keeps_order && i < expected->count; i++) {
        if (!same_winner(standings_winner(standings, i + 1), expected->winners[i])) {
            return "the order of winners";
        }
    }
    if (standings->keeps_order && expected->count > 0) {
        int rank = expected->count / 2 + 1;
        Placing middle = standings_place(standings, rank);
        memcpy(middle.cells, game_board(&expected->game, middle.winner.board - 1),
               game_area(&expected->game) * sizeof(int));
        if (!holds_rank(expected, &middle, rank)) {
            return "the middle winner";
        }
    }
    if (!holds_rank(expected, &standings->first, 1)) {
        return "the first winner";
    }
    if (!holds_rank(expected, &standings->last, expected->count)) {
        return "the last winner";
    }
    return NULL;
}

static bool fetches_middle(const Expected *expected, const Standings *standings, Feed feed,
                           bool draws_apart) {
    Placing place = {.winner = expected->winners[expected->count / 2]};
    return stream_fetch(standings, source_of_feed(&feed), draws_apart, &place) &&
           same_cells(&expected->game, &place);
}

static const char *reader_differs(const Expected *expected, Feed feed, const char *draws,
                                  Reader reader, bool keeps_order) {
    Feed again = feed;
    Bytes memory = {draws, draws ? strlen(draws) : 0};
    Source apart = source_of_bytes("draws", &memory);
    Standings standings;
    ParseError error;
    bool solved = stream_solve(&standings, source_of_feed(&feed), draws ? &apart : NULL, reader,
                               keeps_order, &error);
    if (solved && keeps_order) {
        standings_sort(&standings);
    }
    const char *difference = NULL;
    if (solved != expected->parsed) {
        difference = "whether the game is refused";
    } else if (!solved) {
        bool same = strcmp(error.message.chars, expected->error.message.chars) == 0;
        difference = same ? NULL : "the error message";
    } else if (keeps_order && expected->count > 0 &&
               !fetches_middle(expected, &standings, again, draws)) {
        difference = "the board that is read again";
    } else {
        difference = results_differ(expected, &standings);
    }
    standings_free(&standings);
    return difference;
}

const char *readers_differ(Feed feed, const char *draws) {
    Feed whole = {.rest = feed.rest, .failure = feed.failure};
    Bytes memory = {draws, draws ? strlen(draws) : 0};
    Source apart = source_of_bytes("draws", &memory);
    Expected expected = {0};
    expected.parsed =
        game_parse(&expected.game, source_of_feed(&whole), draws ? &apart : NULL, &expected.error);
    if (expected.parsed) {
        expected.winners = rules_ranking(&expected.game, &expected.count);
    }
    const char *difference = reader_differs(&expected, feed, draws, reader_fastest(), true);
    for (Reader reader = READER_PLAIN; !difference && reader <= reader_fastest(); reader++) {
        difference = reader_differs(&expected, feed, draws, reader, false);
    }
    free(expected.winners);
    game_free(&expected.game);
    return difference;
}
