/**
 * @file
 * The mistakes that the kit can name.
 */
#ifndef BINGO_KNOWN_MISTAKES_H
#define BINGO_KNOWN_MISTAKES_H

#include "check/mistakes/faulty_solver.h"

/** How many mistakes are known, and in how many ways each may be written. */
enum { MISTAKE_COUNT = 36, MAX_VARIANTS = 4 };

/** One mistake. */
typedef struct {
    const char *name;     /**< A mistake that has a pitfall goes by that solver's name. */
    const char *chapter;  /**< The chapter to read, from the kit's folder. */
    const char *sentence; /**< What goes wrong, and where to look. */
    /** The ways that people write it, a pitfall's first. Those not in use are all zeros. */
    Switches variants[MAX_VARIANTS];
} Mistake;

/** Every known mistake. */
extern const Mistake KNOWN_MISTAKES[MISTAKE_COUNT];

#endif
