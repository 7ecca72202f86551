#include "ui/web/limits.h"

static bool fits(long long count, int most, const char *what, Text *error) {
    return count <= most || FAIL(error,
                                 "too large for a page: %lld %s, where up to %d fit.\n"
                                 "The replay in a terminal takes more.",
                                 count, what, most);
}

bool room_for_game(const Game *game, Text *error) {
    long long cells = (long long)game->board_count * game_area(game);
    return fits(game->board_count, PAGE_MAX_BOARDS, "boards", error) &&
           fits(cells, PAGE_MAX_CELLS, "cells", error) &&
           fits(game->draw_count, PAGE_MAX_DRAWS, "draws", error);
}

bool room_for_run(const Recording *recording, Text *error) {
    return fits(recording->count, PAGE_MAX_EVENTS, "steps in a run", error);
}
