/* Any bytes as a game file: every reader must give the plain parser's winners, or its error. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "parse/readers.h"

static void check(Feed feed, const char *draws) {
    const char *difference = readers_differ(feed, draws);
    if (difference) {
        fprintf(stderr, "the readers disagree on %s\n", difference);
        abort();
    }
}

/* Random changes would never turn every LF of a file into CRLF. */
static void check_with_crlf(Feed feed, const char *draws) {
    char *text = malloc(2 * feed.rest.size + 1);
    size_t length = 0;
    for (size_t i = 0; i < feed.rest.size; i++) {
        if (feed.rest.bytes[i] == '\n') {
            text[length++] = '\r';
        }
        text[length++] = feed.rest.bytes[i];
    }
    feed.rest = (Bytes){text, length};
    check(feed, draws);
    free(text);
}

/* The size chooses how the bytes arrive, so that an input stays a plain game file. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Feed feed = {{(const char *)data, size}, 0, size % 3 ? 0 : size % 101, size % 11 ? 0 : EIO};
    const char *draws = size % 7 == 0 ? "3,18,6,12,1,20,8,15,0,22,10,19,100,6" : NULL;
    if (size % 2) {
        check(feed, draws);
    } else {
        check_with_crlf(feed, draws);
    }
    return 0;
}
