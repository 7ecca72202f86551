/**
 * @file
 * The answers that a program gave, as far as they are known.
 */
#ifndef BINGO_GIVEN_H
#define BINGO_GIVEN_H

#include "trace/bingo.h"

/** What a program made of one part. All zeros if that is right, or was not asked of it. */
typedef struct {
    bool is_wrong;    /**< The answer is wrong or missing. */
    bool is_printed;  /**< It is not missing. */
    long long number; /**< The number that it printed. */
} GivenAnswer;

/** What a program made of the game. */
typedef struct {
    GivenAnswer parts[PART_LAST + 1]; /**< By ::Part. */
} GivenAnswers;

#endif
