/**
 * @file
 * Bytes as text that can stand in a page.
 */
#ifndef BINGO_BASE64_H
#define BINGO_BASE64_H

#include <stddef.h>

/** `size` bytes in Base64, as a string for the caller to free. */
char *base64_encode(const void *bytes, size_t size);

#endif
