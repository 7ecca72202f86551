/**
 * @file
 * Printing known mistakes, for `check` and `diagnose` alike.
 */
#ifndef BINGO_MISTAKES_H
#define BINGO_MISTAKES_H

#include "check/known_mistakes.h"

/** Prints a mistake's name, its sentence and its chapter. */
void print_mistake(const Mistake *mistake);

/** Prints the key `"matches"` and its array: the mistakes that fit either part. */
void print_json_matches(const Slips *const *fits_first, const Slips *const *fits_last);

/** Prints an answer as JSON: a number, or `null` for ::NO_ANSWER. */
void print_json_answer(long long answer);

/** How many of the catalogue's mistakes fit. */
int count_fits(const Slips *const *fits);

#endif
