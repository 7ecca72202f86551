/**
 * @file
 * The engine's answer to a call: a JavaScript object, which the host builds a member at a time.
 *
 * Each call from JavaScript starts with an empty object open. A value goes into the innermost open
 * object under `key`, which must be a string literal; in an array, `key` is NULL.
 *
 *     reply_open_array("draws");      // {draws: [7, 4]}
 *     reply_number(NULL, 7);
 *     reply_number(NULL, 4);
 *     reply_close();
 */
#ifndef BINGO_REPLY_H
#define BINGO_REPLY_H

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"
#include "ui/web/engine/host.h"

/** Adds an empty object, which takes the values up to its reply_close(). */
IMPORTED("reply_open_object") void reply_open_object(const char *key);

/** Adds an empty array, which takes the values up to its reply_close(). */
IMPORTED("reply_open_array") void reply_open_array(const char *key);

/** Ends the innermost object or array. */
IMPORTED("reply_close") void reply_close(void);

/** Adds a number. JavaScript rounds those beyond 2^53, so scores go as text. */
IMPORTED("reply_number") void reply_number(const char *key, double number);

/** Adds `true` or `false`. */
IMPORTED("reply_bool") void reply_bool(const char *key, bool truth);

/** Adds `size` bytes of UTF-8 as a string. */
IMPORTED("reply_chars") void reply_chars(const char *key, const char *chars, size_t size);

/** Adds a copy of `size` bytes, as a `Uint8Array`. */
IMPORTED("reply_bytes") void reply_bytes(const char *key, const void *bytes, size_t size);

/** Adds a string. For NULL it adds nothing, so that JavaScript reads `undefined`. */
void reply_string(const char *key, const char *string);

/** Adds a string that is made as `printf` would make it. */
void reply_format(const char *key, const char *format, ...) PRINTF_LIKE(2, 3);

/** Adds an array of `count` numbers. */
void reply_numbers(const char *key, const int *numbers, int count);

/** Makes the call throw a Refusal with this message, once it returns. */
void reply_refusal(const Text *message);

#endif
