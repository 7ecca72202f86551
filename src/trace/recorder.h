/**
 * @file
 * What the macros of bingo.h expand to. A solver uses the macros, not these.
 *
 * The reports of the inner loops are inline, so that with recording off each costs one test.
 */
#ifndef BINGO_RECORDER_H
#define BINGO_RECORDER_H

#include "trace/event.h"

/** @cond */
void trace_pass(Run *run, int line, Goal goal);
int trace_draw(Run *run, int line);
int trace_peek(Run *run, int line, int t);
Winner trace_win(Run *run, int line, int board, long long score);
Winner trace_win_at(Run *run, int line, int board, int t, long long score);
void trace_answer(Run *run, int line, Part part, Winner winner);

void record_note(Run *run, int line, EventKind kind, int board, int place, int value);
void record_slot(Run *run, int line, EventKind kind, int i, int board, int value);
void record_lane(Run *run, int line, EventKind kind, int board, int k, bool is_column, int value);
void record_bit(Run *run, int line, int board, int cell, uint64_t word);
void record_mask(Run *run, int line, int board, uint64_t word, uint64_t mask, bool complete);

static inline int trace_note(Run *run, int line, EventKind kind, int board, int place, int value) {
    if (run->recording) {
        record_note(run, line, kind, board, place, value);
    }
    return value;
}

static inline bool trace_skip(Run *run, int line, int board, bool condition) {
    if (run->recording && condition) {
        record_note(run, line, EVENT_SKIP, board, NO_PLACE, 0);
    }
    return condition;
}

static inline int trace_slot(Run *run, int line, EventKind kind, int i, int board, int value) {
    if (run->recording) {
        record_slot(run, line, kind, i, board, value);
    }
    return board;
}

static inline int trace_lane(Run *run, int line, EventKind kind, int board, int k, bool is_column,
                             int value) {
    if (run->recording) {
        record_lane(run, line, kind, board, k, is_column, value);
    }
    return value;
}

static inline void trace_bit(Run *run, int line, int board, int cell, uint64_t word) {
    if (run->recording) {
        record_bit(run, line, board, cell, word);
    }
}

static inline bool trace_mask(Run *run, int line, int board, uint64_t word, uint64_t mask,
                              bool complete) {
    if (run->recording) {
        record_mask(run, line, board, word, mask, complete);
    }
    return complete;
}
/** @endcond */

#endif
