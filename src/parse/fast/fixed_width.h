/**
 * @file
 * The fastest readers, which know one spelling of a board and nothing else.
 *
 *     board = end  row row row row row
 *     row   = cell " " cell " " cell " " cell " " cell  end
 *     cell  = ( digit | " " ) digit
 *     end   = LF, or CR LF, the same throughout the board
 *
 * Every byte of such a *fixed-width* board has a fixed place, so a reader checks many at once and
 * never searches. It reports no errors: it stops, and the plain parser takes over from there.
 *
 * A turn does not fit a byte, but at most 100 turns draw a new number of two digits. The readers
 * count only those, from 0, and call them *ticks*. Ticks are in the same order as turns.
 */
#ifndef BINGO_FIXED_WIDTH_H
#define BINGO_FIXED_WIDTH_H

#include <stdint.h>

#include "game/rules.h"
#include "parse/fast/avx2.h"

/** The measures of fixed-width boards. */
enum {
    FIXED_SIDE = 5,      /**< Rows, and columns. */
    FIXED_NUMBERS = 100, /**< Cells are below this. */
    NO_TICK = 100,       /**< The tick of a number that is never drawn. */
    CELL_BYTES = 3,      /**< From one cell to the next. */
    ROW_CHARS = 14,      /**< A row, without its line ending. */
    BLOCK_BOARDS = 32,   /**< The AVX2 reader takes this many at once. */
    TICK_SLICES = 7      /**< A table by number is this many slices of 16 bytes. */
};

/** Where the bytes of a fixed-width board are. */
typedef struct {
    size_t end;   /**< The length of a line ending, and so the start of the first row. */
    size_t row;   /**< From one row to the next: 15 or 16. */
    size_t board; /**< From one board to the next: 76 or 82. */
} BoardBytes;

/** The draws, in tables small enough for the readers. */
typedef struct {
    uint8_t of_number[TICK_SLICES * 16]; /**< By number: the tick that draws it. */
    uint8_t changes[TICK_SLICES * 16];   /**< Each slice of that, XOR the slice before it. */
    int turn[NO_TICK + 1];               /**< By tick: its turn, or `NEVER`. */
} Ticks;

/** Numbers the ticks of some draws. */
void ticks_init(Ticks *ticks, const int *draws, int draw_count);

/** The layout that a board has if it is fixed-width and starts with this byte. */
static inline BoardBytes board_bytes(uint8_t first_byte) {
    size_t end = first_byte == '\r' ? 2 : 1;
    return (BoardBytes){end, ROW_CHARS + end, end + FIXED_SIDE * (ROW_CHARS + end)};
}

/** Whether the line ending of a layout stands at `bytes`. */
static inline bool has_line_ending(const uint8_t *bytes, BoardBytes layout) {
    if (layout.end == 1) {
        return bytes[0] == '\n';
    }
    return bytes[0] == '\r' && bytes[1] == '\n';
}

/** Reads the cells of a board that a reader has found to be fixed-width. */
void fixed_width_cells(const uint8_t *board, BoardBytes layout, int *cells);

/**
 * Reads up to `count` boards, one at a time, in portable C. Each one's winning tick goes to `wins`.
 * @return How many it read before one that is not fixed-width.
 */
int fixed_width_read_swar(const uint8_t *bytes, BoardBytes layout, const Ticks *ticks, int count,
                          uint8_t *wins);

#ifdef HAS_AVX2_READER
/**
 * Reads ::BLOCK_BOARDS boards at once, on a processor with AVX2. One more byte must follow them.
 * @return Whether all are fixed-width. Only then does `wins` hold their winning ticks.
 */
bool fixed_width_read_avx2(const uint8_t *bytes, BoardBytes layout, const Ticks *ticks,
                           uint8_t *wins);
#endif

#endif
