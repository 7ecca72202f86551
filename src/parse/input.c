#include "parse/input.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "game/game.h"

enum { FIRST_CAPACITY = 256 * 1024 };

static ptrdiff_t read_bytes(void *context, void *buffer, size_t size) {
    Bytes *rest = context;
    size_t count = min_size(size, rest->size);
    if (count > 0) {
        memcpy(buffer, rest->bytes, count);
        rest->bytes += count;
        rest->size -= count;
    }
    return (ptrdiff_t)count;
}

Source source_of_bytes(const char *name, Bytes *bytes) {
    return (Source){name, read_bytes, bytes};
}

/* Drops all before the current line. If that frees nothing, the buffer grows. */
static void make_room(Input *input) {
    size_t dropped = input->line;
    if (dropped > 0) {
        memmove(input->buffer, input->buffer + dropped, input->end - dropped);
        input->line = 0;
        input->next -= dropped;
        input->partial -= dropped;
        input->end -= dropped;
    }
    if (input->end == input->capacity) {
        input->capacity *= 2;
        input->buffer = reallocate(input->buffer, input->capacity + 1, 1);
    }
}

/* Moves `partial` past the last line ending among the newest `count` bytes and the one before
 * them. A CR at the very end does not count yet, since an LF may follow it. */
static void find_partial_line(Input *input, size_t count) {
    for (size_t at = input->end; at > input->partial && at + count >= input->end; at--) {
        char c = input->buffer[at - 1];
        if (c == '\n' || (c == '\r' && at < input->end)) {
            input->partial = at;
            return;
        }
    }
}

static void read_more(Input *input) {
    make_room(input);
    ptrdiff_t result = input->source.read(input->source.context, input->buffer + input->end,
                                          input->capacity - input->end);
    size_t count = 0;
    if (result < 0 && errno == EILSEQ) {
        input->failure = "this is not UTF-8 or UTF-16 text";
    } else if (result < 0) {
        input->failure = strerror(errno);
    } else if ((size_t)result > MAX_FILE_BYTES - input->total) {
        input->failure = "a game file holds at most 1 GiB";
        count = MAX_FILE_BYTES - input->total; /* The error is at the limit. */
    } else {
        count = (size_t)result;
    }
    input->total += count;
    input->end += count;
    input->buffer[input->end] = '\n';
    find_partial_line(input, count);
    input->drained = count == 0 || input->failure != NULL;
}

size_t input_fill(Input *input, size_t wanted) {
    while (input->end - input->next < wanted && !input->drained) {
        read_more(input);
    }
    return input->end - input->next;
}

/* Whether the next line is huge and holds a zero byte. It will be refused for that, so a source
 * such as /dev/zero need not be read on. */
static bool is_huge_binary(const Input *input) {
    return input->end == input->capacity && input->end - input->next > FIRST_CAPACITY / 2 &&
           memchr(input->buffer + input->next, '\0', FIRST_CAPACITY / 4) != NULL;
}

void input_complete_line(Input *input) {
    while (input->next >= input->partial && !input->drained && !is_huge_binary(input)) {
        read_more(input);
    }
}

void input_init(Input *input, Source source) {
    *input = (Input){.source = source, .capacity = FIRST_CAPACITY};
    input->buffer = reallocate(NULL, input->capacity + 1, 1);
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (input_fill(input, mark) >= mark && memcmp(input->buffer, BYTE_ORDER_MARK, mark) == 0) {
        input->next = mark;
    }
}

void input_free(Input *input) {
    free(input->buffer);
    input->buffer = NULL;
}
