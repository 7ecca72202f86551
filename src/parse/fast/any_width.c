/* The plain parser decides at every byte whether a number goes on, and the processor often guesses
 * that wrong. This reader sorts 32 bytes at once, into masks with a bit for each byte. The masks
 * say where every number starts and ends, so there is nothing left to guess:
 *
 *     bytes    4 2 _ _ 7 _ 1 0 0 LF
 *     digits   1 1 0 0 1 0 1 1 1 0        The first byte has the lowest bit.
 *     firsts   1 0 0 0 1 0 1 0 0 0        A digit with no digit before it.
 *     lasts    0 1 0 0 1 0 0 0 1 0        A digit with no digit after it.
 */
#include "parse/fast/any_width.h"

#ifdef HAS_AVX2_READER
#include <immintrin.h>
#include <stdint.h>
#include <string.h>

#include "base/unicode.h"
#include "parse/word.h"

enum {
    VECTOR_BYTES = 32,
    LOOK_AHEAD = VECTOR_BYTES + sizeof(uint64_t), /* A number is loaded as eight bytes. */
    MAX_DIGITS = 6,
    MAX_CAPTION_NUMBERS = 2
};
_Static_assert(MAX_NUMBER == 999999, "any six digits are a number of a game");

/* As much of a row as one vector holds, with no number cut in two. */
typedef struct {
    int length;      /* In bytes. */
    bool ends_row;   /* The byte after it has no place in a row. */
    uint64_t digits; /* The masks have no bits beyond `length`. */
    uint64_t quotes;
} RowPiece;

AVX2 static inline __m256i equal_to(__m256i bytes, char c) {
    return _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(c));
}

AVX2 static inline uint64_t mask_of(__m256i answers) {
    return (uint32_t)_mm256_movemask_epi8(answers);
}

AVX2 static inline RowPiece piece_at(const char *at) {
    __m256i bytes = _mm256_loadu_si256((const __m256i *)at);
    uint64_t digits = mask_of(_mm256_cmpgt_epi8(bytes, _mm256_set1_epi8('0' - 1)) &
                              _mm256_cmpgt_epi8(_mm256_set1_epi8('9' + 1), bytes));
    uint64_t quotes = mask_of(equal_to(bytes, '"'));
    uint64_t separators =
        mask_of(equal_to(bytes, ' ') | equal_to(bytes, '\t') | equal_to(bytes, ',') |
                equal_to(bytes, ';') | equal_to(bytes, '|'));
    int length = __builtin_ctzll(~(digits | quotes | separators));
    bool ends_row = length < VECTOR_BYTES;
    if (!ends_row && separators != 0) {
        length = 64 - __builtin_clzll(separators); /* Up to the last separator. */
    }
    uint64_t within = (UINT64_C(1) << length) - 1;
    return (RowPiece){length, ends_row, digits & within, quotes & within};
}

/* Whether every number of a piece has a pair of quotes to itself, and no other quote is there. */
static inline bool is_all_quoted(RowPiece piece, uint64_t firsts, uint64_t lasts) {
    uint64_t opening = firsts >> 1;
    uint64_t closing = lasts << 1;
    bool runs_on = ((closing << 1) & (piece.digits | piece.quotes)) != 0;
    return piece.quotes == (opening | closing) && (firsts & 1) == 0 && !runs_on;
}

/* The value of up to eight digits. Each multiplication joins neighbours: digits into pairs, pairs
 * into fours, and fours into the whole. */
static inline int value_of(const char *at, int digit_count) {
    uint64_t bytes;
    memcpy(&bytes, at, sizeof bytes);
    uint64_t ones = (bytes << (64 - 8 * digit_count)) & 0x0F0F0F0F0F0F0F0F;
    uint64_t pairs = (ones * (10 << 8 | 1) >> 8) & 0x00FF00FF00FF00FF;
    uint64_t fours = (pairs * (100 << 16 | 1) >> 16) & 0x0000FFFF0000FFFF;
    return (int)(fours * (UINT64_C(10000) << 32 | 1) >> 32);
}

/* The start of the next line if a line ends at `at`, or else NULL. */
static inline const char *after_line_end(const char *at) {
    if (at[0] == '\r' && at[1] == '\n') {
        return at + 2;
    }
    if (is_line_end(*at)) {
        return at + 1;
    }
    return NULL;
}

/* Reads a row of `side` numbers. Returns the start of the next line, or NULL. */
AVX2 static inline const char *read_row(const char *at, const char *end, int side, int *cells) {
    int count = 0;
    RowPiece piece;
    do {
        if (end - at < LOOK_AHEAD) {
            return NULL;
        }
        piece = piece_at(at);
        uint64_t firsts = piece.digits & ~(piece.digits << 1);
        uint64_t lasts = piece.digits & ~(piece.digits >> 1);
        if (piece.quotes != 0 && !is_all_quoted(piece, firsts, lasts)) {
            return NULL;
        }
        while (firsts != 0) {
            int first = __builtin_ctzll(firsts);
            int digit_count = __builtin_ctzll(lasts) - first + 1;
            if (digit_count > MAX_DIGITS || count == side) {
                return NULL;
            }
            cells[count] = value_of(at + first, digit_count);
            count++;
            firsts &= firsts - 1; /* This clears the lowest bit. */
            lasts &= lasts - 1;
        }
        at += piece.length;
    } while (!piece.ends_row);
    if (count < side) {
        return NULL;
    }
    return after_line_end(at);
}

/* Passes over the line at `at` if it is a gap. Returns the start of the next line, or NULL. */
static inline const char *skip_gap(const char *at, const char *end) {
    int numbers = 0;
    if (*at == '#' || (*at >= 'A' && char_is_letter(*at))) {
        for (; *at >= ' ' && *at <= '~'; at++) {
            if (is_digit(at[0]) && !is_digit(at[1])) {
                numbers++;
            }
        }
    }
    if (numbers > MAX_CAPTION_NUMBERS || end - at < LOOK_AHEAD) {
        return NULL;
    }
    return after_line_end(at);
}

AVX2 bool any_width_read(AnyWidthCursor *cursor, int side, int *cells) {
    const char *at = cursor->next;
    int gaps = 0;
    for (const char *next = skip_gap(at, cursor->end); next; next = skip_gap(at, cursor->end)) {
        at = next;
        gaps++;
    }
    if (gaps == 0) {
        return false;
    }
    const char *last_row = at;
    for (int row = 0; row < side; row++) {
        last_row = at;
        at = read_row(at, cursor->end, side, &cells[row * side]);
        if (at == NULL) {
            return false;
        }
    }
    cursor->next = at;
    cursor->last_row = last_row;
    cursor->line_count += gaps + side;
    return true;
}
#endif
