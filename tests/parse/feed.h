/* Bytes that arrive in pieces, as they may from a pipe. */
#ifndef BINGO_FEED_H
#define BINGO_FEED_H

#include <errno.h>

#include "parse/input.h"

typedef struct {
    Bytes rest;   /* The bytes. */
    size_t first; /* The first read gives at most this many; 0 means the same as later ones. */
    size_t piece; /* Each later read gives at most this many; 0 means no limit. */
    int failure;  /* The errno that stands in place of the end, or 0. */
} Feed;

static inline ptrdiff_t read_feed(void *context, void *buffer, size_t size) {
    Feed *feed = context;
    size_t most = feed->first ? feed->first : feed->piece;
    feed->first = 0;
    Source rest = source_of_bytes("", &feed->rest);
    ptrdiff_t count = rest.read(rest.context, buffer, most && most < size ? most : size);
    if ((size_t)count < size) { /* Bait for a reader that looks past the end. */
        ((char *)buffer)[count] = '\n';
    }
    errno = feed->failure;
    return count == 0 && feed->failure ? -1 : count;
}

/* A source called "game" that uses up the feed. */
static inline Source source_of_feed(Feed *feed) {
    return (Source){"game", read_feed, feed};
}

#endif
