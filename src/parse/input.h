/**
 * @file
 * The parser's first stage: bytes to lines. The bytes are UTF-8.
 *
 * A read may end in the middle of a line. This stage reads on until the line is whole, and keeps a
 * line feed behind the last byte. So the later stages walk along a line with a plain pointer, and
 * are sure to meet a line ending before they meet the end of the buffer.
 *
 *     buffer:  1 2 3 LF 4 5 6 LF 7 8 9 LF 10 11 (LF)
 *              ^line    ^next             ^partial ^end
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

/** A source that uses up `bytes`, which must outlive it. */
Source source_of_bytes(const char *name, Bytes *bytes);

/** A source being read. The four places are offsets into `buffer`. */
typedef struct {
    Source source;       /**< Where the bytes come from. */
    char *buffer;        /**< Grows to hold the longest line. */
    size_t capacity;     /**< Its size, without the line feed that follows the bytes. */
    size_t line;         /**< The start of the current line. */
    size_t next;         /**< The start of the next, once the current one has been read. */
    size_t partial;      /**< The start of the first line that is not yet whole. */
    size_t end;          /**< One past the last byte. */
    int line_number;     /**< The number of the current line, counted from 1. */
    size_t total;        /**< How many bytes the source has given. */
    bool drained;        /**< The source will give no more. */
    const char *failure; /**< Why it ended before its end, or NULL. */
} Input;

/** Starts reading, before the first line and past any byte-order mark. */
void input_init(Input *input, Source source);

/** Frees the buffer. */
void input_free(Input *input);

/** Reads until `wanted` bytes follow the current line, if it can. Returns how many do. */
size_t input_fill(Input *input, size_t wanted);

/** Reads until the next line is whole, or the source ends. */
void input_complete_line(Input *input);

/** Moves to the next line. At the end it returns false, and the last line stays current. */
static inline bool input_next_line(Input *input) {
    if (input->next >= input->partial) {
        input_complete_line(input);
    }
    bool found = input->next < input->end;
    if (found || input->line_number == 0) {
        input->line = input->next;
        input->line_number++;
    }
    return found;
}

/** The text of the current line. It ends at LF or CR, and lasts until the next read. */
static inline const char *input_line(const Input *input) {
    return input->buffer + input->line;
}

/** Whether a byte ends a line. */
static inline bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

/** Says that the current line ends at `ending`, so that the next starts after its LF, CRLF or CR.
 */
static inline void input_end_line(Input *input, const char *ending) {
    if (ending[0] == '\r' && ending[1] == '\n') {
        ending++;
    }
    input->next = (size_t)(ending - input->buffer) + 1;
    if (input->next > input->end) {
        input->next = input->end; /* That was our own line feed. */
    }
}

/** A byte-order mark in UTF-8. Editors on Windows start files with it. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

#endif
