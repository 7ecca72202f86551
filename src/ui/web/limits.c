#include "ui/web/limits.h"

#include "base/minmax.h"

static bool fits(long long count, int most, const char *what, Text *error) {
    if (count > most) {
        return FAIL(error,
                    "too large for a page: %lld %s, where up to %d fit.\n"
                    "The replay in a terminal takes more.",
                    count, what, most);
    }
    return true;
}

bool game_fits_page(const Game *game, Text *error) {
    long long cells = (long long)game->board_count * game_area(game);
    if (!fits(game->board_count, PAGE_MAX_BOARDS, "boards", error)) {
        return false;
    }
    if (!fits(cells, PAGE_MAX_CELLS, "cells", error)) {
        return false;
    }
    return fits(game->draw_count, PAGE_MAX_DRAWS, "draws", error);
}

bool run_fits_page(const Recording *recording, Text *error) {
    if (recording_is_program(recording)) {
        return true;
    }
    return fits(recording->count, PAGE_MAX_EVENTS, "steps in a run", error);
}

bool run_needs_cutting(const Recording *recording) {
    if (!recording_is_program(recording)) {
        return false;
    }
    return recording->count > PAGE_MAX_EVENTS || recording->memory->write_count > PAGE_MAX_WRITES;
}

void cut_run_for_page(const Recording *whole, int step, Recording *part) {
    /* A run that writes much at each step gets fewer steps. */
    long long writes = max_int(whole->memory->write_count, PAGE_MAX_WRITES);
    int steps_that_fit = (int)((long long)whole->count * PAGE_MAX_WRITES / writes);
    int length = clamp_int(steps_that_fit, 1, PAGE_EXCERPT_STEPS);
    int first = clamp_int(step - length / 2, 1, whole->count - length + 1);
    recording_cut(whole, first, first + length - 1, part);
}
