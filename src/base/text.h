/**
 * @file
 * Short messages, built in place. The lower layers never print: they fill a Text for a face.
 */
#ifndef BINGO_TEXT_H
#define BINGO_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef __GNUC__
/** Has the compiler check a format, and the arguments from position `first` on. */
#define PRINTF_LIKE(format_at, first) __attribute__((format(printf, format_at, first)))
#else
#define PRINTF_LIKE(format_at, first)
#endif

/** A message. Start it as `{0}`. What does not fit is cut off. */
typedef struct {
    size_t length;    /**< The bytes in use. */
    char chars[2040]; /**< The message, as a C string. */
} Text;

/** Empties a message. */
void text_clear(Text *text);

/** Appends to a message, as `printf` would. */
void text_add(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/** Appends to a message, as `vprintf` would. */
void text_add_list(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/** Replaces a message, as `printf` would. */
void text_set(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/** Sets an error message and gives false, so that a function can `return FAIL(error, ...)`. */
#define FAIL(error, ...) (text_set(error, __VA_ARGS__), false)

/** The ending of a noun after `count`: "" or "s". */
const char *plural(long long count);

/** A copy of a string for the caller to free. */
char *string_copy(const char *string);

/** Makes a C string of `length` bytes, with a space for each zero. It takes one byte more. */
void bytes_to_string(char *bytes, size_t length);

#endif
