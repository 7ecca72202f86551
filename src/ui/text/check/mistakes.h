/**
 * @file
 * Printing known mistakes, for `check`, `diagnose` and `grade` alike.
 */
#ifndef BINGO_MISTAKES_H
#define BINGO_MISTAKES_H

#include "check/mistakes/match.h"
#include "ui/print/json.h"

/** Prints a blank line, and a mistake's name, its sentence and its chapter. */
void print_mistake(const Mistake *mistake);

/** Prints each mistake that a match names. */
void print_named_mistakes(const MistakeMatch *match);

/** The array `matches`: the mistakes that are named for either part. */
json_t *matches_json(const MistakeMatch *first, const MistakeMatch *last);

/** An answer as JSON: a number, or `null` for ::NO_ANSWER. */
json_t *answer_json(long long answer);

#endif
