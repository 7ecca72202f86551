/* The closed form for 32 boards at once. A vector is 32 bytes, and byte b always belongs to board
 * b. So the code reads as if it solved one board, and each instruction does it for all of them. */
#include "parse/fast/fixed_width.h"

#ifdef HAS_AVX2_READER
#include <immintrin.h>

/* The arrays below stay in registers only if their loops are written out. */
#define UNROLLED _Pragma("GCC unroll 16")

typedef __m256i Vector;

/* 32 boards, held as one board of vectors. */
typedef struct {
    Vector numbers[FIXED_SIDE][FIXED_SIDE];
} Block;

AVX2 static inline Vector each(char byte) {
    return _mm256_set1_epi8(byte);
}

/* A table of 16 bytes, in both halves of a vector, as the byte shuffle wants it. */
AVX2 static inline Vector table_of(const uint8_t *bytes) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)bytes));
}

/* Cuts 16 vectors into two piles and interleaves their bytes, like a riffle of cards. */
AVX2 static inline void riffle(const Vector from[16], Vector to[16]) {
    UNROLLED for (int i = 0; i < 8; i++) {
        to[2 * i] = _mm256_unpacklo_epi8(from[i], from[i + 8]);
        to[2 * i + 1] = _mm256_unpackhi_epi8(from[i], from[i + 8]);
    }
}

/* Loads one row of every board, so that chars[k] holds character k of each. Boards 0 to 15 go to
 * the low halves and the rest to the high ones, and four riffles transpose 16 by 16 bytes. */
AVX2 static inline void load_row(const uint8_t *row, size_t stride, Vector chars[16]) {
    UNROLLED for (size_t b = 0; b < 16; b++) {
        chars[b] = _mm256_loadu2_m128i((const __m128i *)(row + (b + 16) * stride),
                                       (const __m128i *)(row + b * stride));
    }
    Vector spare[16];
    riffle(chars, spare);
    riffle(spare, chars);
    riffle(chars, spare);
    riffle(spare, chars);
}

/* Adds to `flaws`, which stays all zeros for as long as every board is fixed-width. */
AVX2 static inline void expect(Vector chars, char wanted, Vector *flaws) {
    *flaws = _mm256_or_si256(*flaws, _mm256_xor_si256(chars, each(wanted)));
}

/* The number in a cell of two characters. */
AVX2 static inline Vector read_cell(const Vector chars[2], Vector *flaws) {
    static const uint8_t TIMES_TEN[16] = {0, 10, 20, 30, 40, 50, 60, 70, 80, 90};
    Vector is_padding = _mm256_cmpeq_epi8(chars[0], each(' '));
    Vector tens = _mm256_andnot_si256(is_padding, _mm256_sub_epi8(chars[0], each('0')));
    Vector ones = _mm256_sub_epi8(chars[1], each('0'));
    Vector over_nine = _mm256_subs_epu8(_mm256_max_epu8(tens, ones), each(9));
    *flaws = _mm256_or_si256(*flaws, over_nine);
    return _mm256_add_epi8(_mm256_shuffle_epi8(table_of(TIMES_TEN), tens), ones);
}

/* The tick of a number. A shuffle looks up only 16 entries, and gives 0 for a negative index. So
 * a number picks up the change of every slice as far as its own, and those add up to its tick. */
AVX2 static inline Vector look_up(const Ticks *ticks, Vector number) {
    Vector tick = each(0);
    UNROLLED for (int slice = 0; slice < TICK_SLICES; slice++) {
        Vector changes = table_of(&ticks->changes[16 * slice]);
        tick = _mm256_xor_si256(tick, _mm256_shuffle_epi8(changes, number));
        number = _mm256_sub_epi8(number, each(16));
    }
    return tick;
}

/* Checks the spaces between the cells of a row, and its line ending. */
AVX2 static inline void check_gaps(const Vector chars[16], BoardBytes layout, Vector *flaws) {
    UNROLLED for (int k = 1; k < FIXED_SIDE; k++) {
        expect(chars[k * CELL_BYTES - 1], ' ', flaws);
    }
    expect(chars[ROW_CHARS], layout.end == 1 ? '\n' : '\r', flaws);
    if (layout.end == 2) {
        expect(chars[ROW_CHARS + 1], '\n', flaws);
    }
}

static bool all_start_blank(const uint8_t *bytes, BoardBytes layout) {
    UNROLLED for (int b = 0; b < BLOCK_BOARDS; b++) {
        if (!has_line_ending(bytes + b * layout.board, layout)) {
            return false;
        }
    }
    return true;
}

/* Reads the 25 numbers of every board. Returns whether all the boards are fixed-width. */
AVX2 static inline bool read_numbers(const uint8_t *bytes, BoardBytes layout, Block *block) {
    if (!all_start_blank(bytes, layout)) {
        return false;
    }
    Vector flaws = each(0);
    for (int row = 0; row < FIXED_SIDE; row++) {
        Vector chars[16];
        load_row(bytes + layout.end + row * layout.row, layout.board, chars);
        check_gaps(chars, layout, &flaws);
        UNROLLED for (int k = 0; k < FIXED_SIDE; k++) {
            block->numbers[row][k] = read_cell(&chars[k * CELL_BYTES], &flaws);
        }
    }
    return _mm256_testz_si256(flaws, flaws);
}

/* A row or column is full at its latest cell, and a board wins at its earliest row or column. */
AVX2 static inline Vector winning_tick(const Block *block, const Ticks *ticks) {
    Vector columns[FIXED_SIDE] = {0};
    Vector earliest = each(NO_TICK);
    for (int row = 0; row < FIXED_SIDE; row++) {
        Vector latest = each(0);
        UNROLLED for (int k = 0; k < FIXED_SIDE; k++) {
            Vector tick = look_up(ticks, block->numbers[row][k]);
            latest = _mm256_max_epu8(latest, tick);
            columns[k] = _mm256_max_epu8(columns[k], tick);
        }
        earliest = _mm256_min_epu8(earliest, latest);
    }
    UNROLLED for (int k = 0; k < FIXED_SIDE; k++) {
        earliest = _mm256_min_epu8(earliest, columns[k]);
    }
    return earliest;
}

/* Flattened, each of the two calls becomes a reader of its own with every offset a constant. */
__attribute__((flatten)) AVX2 bool fixed_width_read_avx2(const uint8_t *bytes, BoardBytes layout,
                                                         const Ticks *ticks, uint8_t *wins) {
    Block block;
    bool is_sound;
    if (layout.end == 1) {
        is_sound = read_numbers(bytes, board_bytes('\n'), &block);
    } else {
        is_sound = read_numbers(bytes, board_bytes('\r'), &block);
    }
    if (is_sound) {
        _mm256_storeu_si256((Vector *)wins, winning_tick(&block, ticks));
    }
    return is_sound;
}

#endif
