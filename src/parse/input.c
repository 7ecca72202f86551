#include "parse/input.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "game/game.h"

enum { BUFFER_BYTES = 256 * 1024 };

static ptrdiff_t read_memory(void *context, void *buffer, size_t size) {
    Bytes *memory = context;
    size_t count = size < memory->size ? size : memory->size;
    if (count > 0) {
        memcpy(buffer, memory->bytes, count);
        memory->bytes += count;
        memory->size -= count;
    }
    return (ptrdiff_t)count;
}

Source source_of_bytes(const char *name, Bytes *memory) {
    return (Source){name, read_memory, memory};
}

size_t input_fill(Input *input, size_t wanted) {
    while (input->end - input->at < wanted && !input->drained) {
        memmove(input->buffer, input->buffer + input->at, input->end - input->at);
        input->end -= input->at;
        input->at = 0;
        ptrdiff_t count = input->source.read(input->source.context, input->buffer + input->end,
                                             BUFFER_BYTES - input->end);
        if (count < 0) {
            input->failure = strerror(errno);
        } else if ((size_t)count > MAX_FILE_BYTES - input->total) {
            input->failure = "a game file holds at most 1 GiB";
            count = (ptrdiff_t)(MAX_FILE_BYTES - input->total); /* The error is at the limit. */
        }
        if (count > 0) {
            input->total += (size_t)count;
            input->end += (size_t)count;
        }
        input->drained = count == 0 || input->failure;
    }
    return input->end - input->at;
}

static bool skip_bytes(Input *input, const char *bytes, size_t size) {
    bool found = input_fill(input, size) >= size && !memcmp(input->buffer + input->at, bytes, size);
    input->at += found ? size : 0;
    return found;
}

bool input_init(Input *input, Source source) {
    *input = (Input){.source = source, .buffer = malloc(BUFFER_BYTES)};
    if (!input->buffer) {
        return false;
    }
    if (skip_bytes(input, "\xFF\xFE", 2)) {
        input->encoding = UTF_16_LITTLE;
    } else if (skip_bytes(input, "\xFE\xFF", 2)) {
        input->encoding = UTF_16_BIG;
    } else {
        skip_bytes(input, "\xEF\xBB\xBF", 3);
    }
    return true;
}

void input_free(Input *input) {
    free(input->buffer);
    input->buffer = NULL;
}

static int utf16_unit(const unsigned char *byte, Encoding encoding) {
    return encoding == UTF_16_BIG ? byte[0] << 8 | byte[1] : byte[1] << 8 | byte[0];
}

static size_t utf16_decode(const unsigned char *bytes, size_t size, Encoding encoding, int *c) {
    *c = size >= 2 ? utf16_unit(bytes, encoding) : BROKEN_CHAR;
    if (*c < 0xD800 || *c > 0xDFFF) {
        return size >= 2 ? 2 : 1;
    }
    int low = size >= 4 ? utf16_unit(bytes + 2, encoding) : 0;
    bool paired = *c < 0xDC00 && low >= 0xDC00 && low <= 0xDFFF;
    *c = paired ? 0x10000 + ((*c - 0xD800) << 10) + (low - 0xDC00) : BROKEN_CHAR;
    return paired ? 4 : 2;
}

/* Decodes the next character without taking it, and returns its length in bytes. */
static size_t peek(Input *input, int *c) {
    size_t size = input_fill(input, 4);
    const unsigned char *bytes = input->buffer + input->at;
    if (size == 0) {
        *c = INPUT_END;
        return 0;
    }
    return input->encoding == UTF_8 ? utf8_decode(bytes, size, c)
                                    : utf16_decode(bytes, size, input->encoding, c);
}

int input_next(Input *input) {
    int c;
    size_t length = peek(input, &c);
    input->at += length;
    if (c != '\r') {
        return c;
    }
    length = peek(input, &c);
    input->at += c == '\n' ? length : 0;
    return '\n';
}
