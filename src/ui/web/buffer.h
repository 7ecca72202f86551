/**
 * @file
 * Bytes that pile up in memory: a page, a packed run or a reply in JSON.
 *
 * Running out of memory is remembered, so a writer asks once, at its end.
 */
#ifndef BINGO_BUFFER_H
#define BINGO_BUFFER_H

#include "base/text.h"

/** Start it as `{0}` and `free` its bytes. */
typedef struct {
    char *bytes;     /**< What was added, followed by a zero; or NULL. */
    size_t size;     /**< How many bytes that is, without the zero. */
    size_t capacity; /**< How many there is room for. */
    bool failed;     /**< Memory ran out, and something is missing. */
} Buffer;

/** Appends bytes. */
void buffer_add(Buffer *buffer, const void *bytes, size_t size);

/** Appends as `printf` would, up to the length of a Text. */
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/** Appends `before` as it is, then `string` as JSON that is safe inside HTML; `null` for NULL. */
void buffer_add_json(Buffer *buffer, const char *before, const char *string);

/** Appends `before` as it is, then bytes in Base64, in quotes. */
void buffer_add_base64(Buffer *buffer, const char *before, const void *bytes, size_t size);

#endif
