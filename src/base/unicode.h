/**
 * @file
 * Characters in UTF-8, by the C library, and the same whatever the user's locale.
 */
#ifndef BINGO_UNICODE_H
#define BINGO_UNICODE_H

#include <stdbool.h>
#include <stddef.h>

/** Stands for a byte that is part of no character. */
enum { BROKEN_CHAR = 0xFFFD };

/** That character in UTF-8. */
#define BROKEN_CHAR_TEXT "\xEF\xBF\xBD"

/**
 * Decodes the character that starts `size` bytes of UTF-8, at least one.
 * @return How many bytes it took. A bad byte counts as one `BROKEN_CHAR`.
 */
size_t utf8_decode(const void *bytes, size_t size, int *c);

/** Whether a character is a letter of any script, and not a digit of one. */
bool char_is_letter(int c);

/** Whether a terminal would obey a character, or reorder text for it, instead of showing it. */
bool char_is_control(int c);

/** Turns each byte of a control or broken character into `?`, but for those in `keep`. */
void string_make_harmless(char *string, const char *keep);

/** A copy of a string for the caller to free, with `BROKEN_CHAR` for each byte that is not UTF-8.
 */
char *string_valid_copy(const char *string);

#endif
