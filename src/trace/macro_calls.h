/**
 * @file
 * What the macros of bingo.h call, and recorder.c defines. A solver uses the macros alone.
 *
 * Learners' solvers include this file, so its private names start with `bingo_` or `BINGO_`, and
 * it includes none of the kit's other headers but the game's.
 * The reports of the inner loops are inline, so that with recording off each costs one test.
 */
#ifndef BINGO_MACRO_CALLS_H
#define BINGO_MACRO_CALLS_H

#include <stdbool.h>
#include <stdint.h>

#include "game/game_types.h"

/** The run that a solver reports to. Pass it on, and leave it alone. */
typedef struct {
    bool recording; /**< Whether anyone listens. */
} Run;

/** What a pass over the draws sets out to find. */
typedef enum { GOAL_FIRST = 1, GOAL_LAST, GOAL_ALL } Goal;

/** The two questions of the puzzle. */
typedef enum { PART_FIRST = 1, PART_LAST } Part;

/** @cond */
/* The kinds of event that the macros name, with the numbers that event.h gives them. */
enum {
    BINGO_CARRIED = 2,
    BINGO_RESET = 3,
    BINGO_VISIT = 5,
    BINGO_SKIP = 6,
    BINGO_MARK = 7,
    BINGO_TEST = 8,
    BINGO_REMOVE = 10,
    BINGO_INDEX = 11,
    BINGO_FLAG = 12,
    BINGO_BREAK = 13,
    BINGO_TIME = 17,
    BINGO_NO_PLACE = -1
};

void bingo_pass(Run *run, int line, Goal goal);
int bingo_draw(Run *run, int line);
int bingo_peek(Run *run, int line, int t);
Winner bingo_win(Run *run, int line, int board, long long score);
Winner bingo_win_at(Run *run, int line, int board, int t, long long score);
void bingo_answer(Run *run, int line, Part part, Winner winner);

void bingo_record_note(Run *run, int line, int kind, int board, int place, int value);
void bingo_record_slot(Run *run, int line, int kind, int i, int board, int value);
void bingo_record_lane(Run *run, int line, int kind, int board, int k, bool is_column, int value);
void bingo_record_bit(Run *run, int line, int board, int cell, uint64_t word);
void bingo_record_mask(Run *run, int line, int board, uint64_t word, uint64_t mask, bool complete);

static inline int bingo_note(Run *run, int line, int kind, int board, int place, int value) {
    if (run->recording) {
        bingo_record_note(run, line, kind, board, place, value);
    }
    return value;
}

static inline bool bingo_skip(Run *run, int line, int board, bool condition) {
    if (run->recording && condition) {
        bingo_record_note(run, line, BINGO_SKIP, board, BINGO_NO_PLACE, 0);
    }
    return condition;
}

static inline int bingo_slot(Run *run, int line, int kind, int i, int board, int value) {
    if (run->recording) {
        bingo_record_slot(run, line, kind, i, board, value);
    }
    return board;
}

static inline int bingo_lane(Run *run, int line, int kind, int board, int k, bool is_column,
                             int value) {
    if (run->recording) {
        bingo_record_lane(run, line, kind, board, k, is_column, value);
    }
    return value;
}

static inline void bingo_bit(Run *run, int line, int board, int cell, uint64_t word) {
    if (run->recording) {
        bingo_record_bit(run, line, board, cell, word);
    }
}

static inline bool bingo_mask(Run *run, int line, int board, uint64_t word, uint64_t mask,
                              bool complete) {
    if (run->recording) {
        bingo_record_mask(run, line, board, word, mask, complete);
    }
    return complete;
}
/** @endcond */

#endif
