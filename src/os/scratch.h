/**
 * @file
 * A private temporary folder. While it exists Ctrl-C is put off, so that it is always removed.
 */
#ifndef BINGO_SCRATCH_H
#define BINGO_SCRATCH_H

#include "base/text.h"
#include "os/interrupt.h"
#include "os/path.h"

/** A temporary folder. */
typedef struct {
    Path path; /**< Absolute, and free of symbolic links. */
    Hold hold; /**< Puts Ctrl-C off. */
} Scratch;

/** Makes an empty folder under `TMPDIR` or `/tmp`. On failure there is nothing to remove. */
bool scratch_make(Scratch *scratch, Text *error);

/** The path of `name` inside the folder. */
Path scratch_path(const Scratch *scratch, const char *name);

/** Makes the folders that lead to `name` inside the folder. It refuses to pass through a link. */
bool scratch_make_parents(const Scratch *scratch, const char *name, Text *error);

/** Writes the file `name` inside the folder. What had that name is replaced, never written to. */
bool scratch_write(const Scratch *scratch, const char *name, const void *bytes, size_t size,
                   Text *error);

/** Removes the folder and all in it, following no link. A waiting Ctrl-C takes effect here. */
void scratch_remove(Scratch *scratch);

#endif
