/* SWAR is "SIMD within a register": a 64-bit integer is treated as eight bytes side by side.
 * Eight bytes are three cells, so two words that overlap cover a row:
 *
 *     22  7 17 64  3
 *     [ left ]
 *           [ right]
 *
 * The first byte of the text is the lowest of the word, so the constants read from the right. */
#include "parse/fast/fixed_width.h"

#include "base/minmax.h"

static const uint64_t ALL_ZEROS = 0x3030203030203030;    /* The text "00 00 00". */
static const uint64_t PADDING = 0x0010000010000010;      /* ' ' XOR '0', at each tens digit. */
static const uint64_t HEADROOM = 0x06060F06060F0606;     /* 15 less the most a byte may hold. */
static const uint64_t HIGH_NIBBLES = 0xF0F0F0F0F0F0F0F0; /* Set in any byte over 15. */

/* Right in either byte order, and compilers make one load of it. */
static inline uint64_t load_word(const uint8_t *b) {
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

/* Gives the numbers of three cells in bytes 0, 3 and 6. A wrong byte sets a bit of `flaws`. */
static inline uint64_t read_three(const uint8_t *text, uint64_t *flaws) {
    uint64_t digits = load_word(text) ^ ALL_ZEROS;
    uint64_t padded = digits & PADDING;
    digits ^= padded;
    /* A digit may now be up to 9, and a space only 0. Anything more spills over 15. */
    uint64_t topped_up = digits + HEADROOM + (padded >> 4) * 9;
    *flaws |= (digits | topped_up) & HIGH_NIBBLES;
    return digits * 10 + (digits >> 8);
}

/* The tick on which a board wins, or -1 if the board is not fixed-width. */
static int read_board(const uint8_t *board, BoardBytes layout, const Ticks *ticks) {
    int columns[FIXED_SIDE] = {0};
    int earliest = NO_TICK;
    for (const uint8_t *row = board + layout.end; row < board + layout.board; row += layout.row) {
        uint64_t flaws = 0;
        uint64_t left = read_three(row, &flaws);
        uint64_t right = read_three(row + 2 * CELL_BYTES, &flaws);
        if (flaws || !has_line_ending(row + ROW_CHARS, layout)) {
            return -1;
        }
        const uint64_t numbers[] = {left, left >> 24, right, right >> 24, right >> 48};
        int latest = 0;
#pragma GCC unroll 5
        for (int k = 0; k < FIXED_SIDE; k++) {
            int tick = ticks->of_number[numbers[k] & 0xFF];
            latest = max_int(latest, tick);
            columns[k] = max_int(columns[k], tick);
        }
        earliest = min_int(earliest, latest);
    }
#pragma GCC unroll 5
    for (int k = 0; k < FIXED_SIDE; k++) {
        earliest = min_int(earliest, columns[k]);
    }
    return earliest;
}

int fixed_width_read_swar(const uint8_t *bytes, BoardBytes layout, const Ticks *ticks, int count,
                          uint8_t *wins) {
    for (int b = 0; b < count; b++, bytes += layout.board) {
        if (!has_line_ending(bytes, layout)) {
            return b;
        }
        int tick = read_board(bytes, layout, ticks);
        if (tick < 0) {
            return b;
        }
        wins[b] = (uint8_t)tick;
    }
    return count;
}
