/* cmocka with the headers that it needs, and the games and runs that many tests start from. */
#ifndef BINGO_TESTING_H
#define BINGO_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "solvers/solver.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* Fails, showing both strings, unless `text` holds `part`. */
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

/* Fails unless `low <= value <= high`. cmocka renamed its own check of this in version 2. */
#define assert_between(value, low, high) assert_true((value) >= (low) && (value) <= (high))

/* The bytes of a file and a zero, for the caller to free. `size` may be NULL. */
char *read_file(const char *path, size_t *size);

/* The game in a string, or in a file of traces/. Both are for game_free(). */
Game game_from_text(const char *text);
Game sample_game(const char *name);

/* A small seeded game, rich in ties, repeated numbers, zeros and boards that never win. */
Game awkward_game(uint64_t seed);

/* A run of one of the kit's solvers, for recording_free(). */
Recording record_solver(const char *name, const Game *game);

#endif
