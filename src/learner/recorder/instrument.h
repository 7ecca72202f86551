/**
 * @file
 * Building an executable that logs what it does: clang's instrumentation, linked to `hooks/`.
 */
#ifndef BINGO_INSTRUMENT_H
#define BINGO_INSTRUMENT_H

#include "learner/compiler.h"
#include "os/scratch.h"

/** What to build. */
typedef struct {
    const Scratch *scratch; /**< Takes the object files. */
    const WordList *files;  /**< The C files to record. */
    WordList flags;         /**< More flags for compiling them. */
    WordList libraries;     /**< More words for the linker. */
    const char *output;     /**< The executable. */
} Instrumenting;

/** Whether this `bingo` has the recorder, and finds a clang. If not, `why` says what to do. */
bool instrument_is_available(Text *why);

/** Builds the executable. What clang prints is appended to `*messages`. */
Build instrument(const Instrumenting *job, char **messages, Text *error);

#endif
