#include "parse/fast/fixed_width.h"

#include <string.h>

void ticks_init(Ticks *ticks, const int *draws, int draw_count) {
    memset(ticks->of_number, NO_TICK, sizeof ticks->of_number);
    ticks->turn[NO_TICK] = NEVER;
    uint8_t tick = 0;
    for (int t = 0; t < draw_count; t++) {
        if (draws[t] < FIXED_NUMBERS && ticks->of_number[draws[t]] == NO_TICK) {
            ticks->of_number[draws[t]] = tick;
            ticks->turn[tick++] = t + 1;
        }
    }
    for (size_t i = 0; i < sizeof ticks->changes; i++) {
        ticks->changes[i] = ticks->of_number[i];
        if (i >= 16) {
            ticks->changes[i] ^= ticks->of_number[i - 16];
        }
    }
}

void fixed_width_cells(const uint8_t *board, BoardBytes layout, int *cells) {
    for (int row = 0; row < FIXED_SIDE; row++) {
        const uint8_t *cell = board + layout.end + row * layout.row;
        for (int column = 0; column < FIXED_SIDE; column++, cell += CELL_BYTES) {
            /* The low four bits of a digit are its value, and those of a space are 0. */
            *cells++ = (cell[0] & 0x0F) * 10 + (cell[1] & 0x0F);
        }
    }
}
