/**
 * @file
 * Files that the build copies into the program, so that it needs nothing beside it.
 *
 * `embed_files()` in `src/Embed.cmake` makes an array of these that ends with a NULL name.
 */
#ifndef BINGO_EMBEDDED_H
#define BINGO_EMBEDDED_H

#include <stddef.h>

/** One file. */
typedef struct {
    const char *name; /**< Its path, from the folder that the build names. */
    const char *text; /**< Its bytes, followed by a zero. */
    size_t size;      /**< How many bytes it has, without the zero. */
} EmbeddedFile;

#endif
