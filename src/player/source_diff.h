/**
 * @file
 * Where a line of one source stands in another that is much like it, such as a pitfall's version.
 */
#ifndef BINGO_SOURCE_DIFF_H
#define BINGO_SOURCE_DIFF_H

#include "trace/recording.h"

/** A line of each of two sources, counted from 1. */
typedef struct {
    int own;   /**< In the first. */
    int other; /**< In the second; 0 if the two have too little in common there. */
} LinePair;

/**
 * The place near `line` of `own` where `other` reads differently. If `line` is in both, and `other`
 * has a line more just after it, the pair is `line` and that extra line.
 */
LinePair source_difference(const Recording *own, const Recording *other, int line);

#endif
