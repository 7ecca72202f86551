/**
 * @file
 * Where two sources that are much alike differ, such as a pitfall and its version.
 */
#ifndef BINGO_SOURCE_DIFF_H
#define BINGO_SOURCE_DIFF_H

#include "replay/state.h"

/** A line of each of two sources, counted from 1. */
typedef struct {
    int own;   /**< In the first. */
    int other; /**< In the second, or 0. */
} LinePair;

/**
 * The difference between two runs' sources that bears on `line` of `own`: one within a few lines of
 * it, or else the last that `other` has run, or the first that it will. Where `own` only lacks a
 * line, its half of the pair is `line`. With no such difference, or sources that have little in
 * common, the other half is 0.
 */
LinePair source_difference(const State *own, const State *other, int line);

#endif
