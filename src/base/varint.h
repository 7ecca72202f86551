/**
 * @file
 * Writing a number in as few bytes as it needs: seven bits a byte, the lowest first, with the top
 * bit set in all but the last byte. Trace databases hold this form, so it must stay as it is.
 */
#ifndef BINGO_VARINT_H
#define BINGO_VARINT_H

#include <stddef.h>
#include <stdint.h>

/** The most bytes that one number takes. */
enum { MAX_VARINT_BYTES = 10 };

/** Moves the sign of a difference to its lowest bit: 0, -1, 1, -2 become 0, 1, 2, 3. */
static inline uint64_t zigzag(uint64_t difference) {
    return (difference << 1) ^ (0 - (difference >> 63));
}

/** Undoes zigzag(). */
static inline uint64_t unzigzag(uint64_t bits) {
    return (bits >> 1) ^ (0 - (bits & 1));
}

/** Writes a number where there is room for `MAX_VARINT_BYTES`. Returns how many bytes it took. */
static inline size_t varint_write(unsigned char *out, uint64_t value) {
    size_t count = 0;
    for (; value >= 0x80; value >>= 7) {
        out[count] = (unsigned char)(value | 0x80);
        count++;
    }
    out[count] = (unsigned char)value;
    return count + 1;
}

/** Reads a number from at most `size` bytes. Returns how many it took, or 0 if it has no end. */
static inline size_t varint_read(const unsigned char *in, size_t size, uint64_t *value) {
    *value = 0;
    for (size_t i = 0; i < size && i < MAX_VARINT_BYTES; i++) {
        *value |= (uint64_t)(in[i] & 0x7F) << (7 * i);
        if (in[i] < 0x80) {
            return i + 1;
        }
    }
    return 0;
}

#endif
