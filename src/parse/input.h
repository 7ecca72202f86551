/**
 * @file
 * The parser's first stage: bytes to characters. After it, encodings and line endings are gone.
 */
#ifndef BINGO_INPUT_H
#define BINGO_INPUT_H

#include <stdbool.h>
#include <stddef.h>

/** Where bytes come from: a file, a pipe or memory. */
typedef struct {
    const char *name; /**< What error messages call it. */
    /** Fills up to `size` bytes. Returns how many, 0 at the end, or -1 with `errno` set. */
    ptrdiff_t (*read)(void *context, void *buffer, size_t size);
    void *context; /**< Passed to `read`. */
} Source;

/** Bytes in memory that have yet to be read. */
typedef struct {
    const char *bytes; /**< The next byte. */
    size_t size;       /**< How many are left. */
} Bytes;

/** A source that uses up `memory`, which must outlive it. */
Source source_of_bytes(const char *name, Bytes *memory);

/** What input_next() gives in place of a character once there are no more. */
enum { INPUT_END = -1 };

/** How a file spells its characters. */
typedef enum { UTF_8, UTF_16_LITTLE, UTF_16_BIG } Encoding;

/** A source being read. */
typedef struct {
    Source source;         /**< Where the bytes come from. */
    Encoding encoding;     /**< Known from the byte-order mark. */
    unsigned char *buffer; /**< Holds the unread bytes, from `at` up to `end`. */
    size_t at;             /**< The first unread byte. */
    size_t end;            /**< One past the last. */
    size_t total;          /**< How many bytes the source has given. */
    bool drained;          /**< The source will give no more. */
    const char *failure;   /**< Why it ended before its end, or NULL. */
} Input;

/** Starts reading, past any byte-order mark. Returns false if memory ran out. */
bool input_init(Input *input, Source source);

/** Frees the buffer. */
void input_free(Input *input);

/** Reads until `wanted` bytes, at most 64 KiB, are unread, if it can. Returns how many are. */
size_t input_fill(Input *input, size_t wanted);

/** The next character, with every kind of line ending as a line feed, or `INPUT_END`. */
int input_next(Input *input);

#endif
