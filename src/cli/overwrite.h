/**
 * @file
 * The rule for every file that a command writes: it may take the place of nothing, of an empty
 * file, or of a file of its own kind. Anything else is somebody's work, and takes `--replace`.
 */
#ifndef BINGO_OVERWRITE_H
#define BINGO_OVERWRITE_H

#include "cli/command.h"

/** A kind of file that the kit writes. */
typedef struct {
    const char *name;                     /**< Follows "it is not": "a game file". */
    bool (*recognises)(const char *path); /**< Whether a regular file is of this kind. */
} OutputKind;

/** A game file: one that the parser reads. */
extern const OutputKind GAME_OUTPUT;

/** A page of the kit's: the simulator of any release, or HTML that starts with ::PAGE_MARKER. */
extern const OutputKind PAGE_OUTPUT;

/** What a page of the kit's has among its first 2,000 bytes. */
#define PAGE_MARKER "<meta name=\"generator\" content=\"bingo\">"

/** Whether a command may write a file of this kind at `path`. If not, it has complained. */
bool may_overwrite(const Arguments *args, const char *path, const OutputKind *kind);

#endif
