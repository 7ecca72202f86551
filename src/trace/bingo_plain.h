/**
 * @file
 * What a solver needs once its `TRACE_` macros are taken out: see plain.h. Most macros only wrap
 * plain C. These functions stand for the few that give or take something.
 */
#ifndef BINGO_PLAIN_CALLS_H
#define BINGO_PLAIN_CALLS_H

#include "trace/bingo.h"

/** Starts the draws from the first. */
static inline void restart_draws(Run *run) {
    TRACE_PASS(run, GOAL_ALL);
}

/** Gives the next number. */
static inline int next_draw(Run *run) {
    return TRACE_DRAW(run);
}

/** A Winner: this board, on the turn of the latest draw, with this score. */
static inline Winner winner_now(Run *run, int board, long long score) {
    return TRACE_WIN(run, board, score);
}

/** A Winner: this board, on the turn of `game->draws[t]`, with this score. */
static inline Winner winner_at(Run *run, int board, int t, long long score) {
    return TRACE_WIN_AT(run, board, t, score);
}

/** Answers a part of the puzzle. */
static inline void give_answer(Run *run, Part part, Winner winner) {
    TRACE_ANSWER(run, part, winner);
}

/** Says that a cell is marked already as a pass starts. */
static inline void report_old_mark(Run *run, int board, int cell) {
    TRACE_CARRIED(run, board, cell);
}

#endif
