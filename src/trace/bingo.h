/**
 * @file
 * All that a solver needs, ours or yours. A solver is one file that defines solve() and reports
 * what it does through the `TRACE_` macros:
 *
 * @code
 * TRACE_PASS(run, GOAL_FIRST);
 * while (draws_left(run)) {
 *     int number = TRACE_DRAW(run);
 *     ...
 *     TRACE_MARK(run, b, cell, marked[b][cell] = true);
 *     ...
 *     Winner winner = TRACE_WIN(run, b, sum * number);
 *     TRACE_ANSWER(run, PART_FIRST, winner);
 * }
 * @endcode
 *
 * A macro wraps the code that acts, so the line that a replay shows is the line that did it.
 * Boards, cells, rows, columns and draws go in as C holds them, counted from 0. The trace shows
 * board 0 as board 1, as people count. Each argument is evaluated once, recorded or not.
 *
 * Beside what is documented here and for ::Run, ::Goal, ::Part, ::Game and ::Winner, this header
 * takes only names that start with `bingo_` or `BINGO_`.
 */
#ifndef BINGO_H
#define BINGO_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

#include "game/game_types.h"
#include "trace/macro_calls.h"

/** The function that you write: play `game`, and give the answers with TRACE_ANSWER(). */
void solve(Run *run, const Game *game);

/** Zeroed memory for `count` items of `size` bytes. It is never NULL, and is freed for you. */
void *run_alloc(Run *run, size_t count, size_t size);

/** Whether TRACE_DRAW() has another number to give in this pass. */
bool draws_left(const Run *run);

/** Gives up on a game that this solver cannot play, and says why. */
_Noreturn void run_refuse(Run *run, const char *reason);

/** @name The reports that every solver makes */
/** @{ */

/** Starts a pass: the draws begin again, and the boards should be empty. */
#define TRACE_PASS(run, goal) bingo_pass(run, __LINE__, goal)

/** Gives the next number. Asking for one after the last halts the solver. */
#define TRACE_DRAW(run) bingo_draw(run, __LINE__)

/** Does `action`, which marks a cell of a board. */
#define TRACE_MARK(run, board, cell, action) \
    ((void)(action), (void)bingo_note(run, __LINE__, BINGO_MARK, board, cell, 0))

/** A board wins on this turn with this score. Gives the Winner. */
#define TRACE_WIN(run, board, score) bingo_win(run, __LINE__, board, score)

/** Answers a ::Part with a Winner, all zeros for nobody. The last answer to a part counts. */
#define TRACE_ANSWER(run, part, ...) bingo_answer(run, __LINE__, part, __VA_ARGS__)

/** @} */
/** @name Reports that let the referee say why */
/** @{ */

/** The loop, at index `i`, turns to a board. Gives the board. */
#define TRACE_VISIT(run, i, board) bingo_slot(run, __LINE__, BINGO_VISIT, i, board, 0)

/** Gives `condition`. If it holds, the board is passed over on purpose. */
#define TRACE_SKIP(run, board, condition) bingo_skip(run, __LINE__, board, condition)

/** Gives `complete`, which says whether a board has any full row or column. */
#define TRACE_TEST(run, board, complete) \
    bingo_note(run, __LINE__, BINGO_TEST, board, BINGO_NO_PLACE, (bool)(complete))

/** Gives `complete`, which says whether a row is full. */
#define TRACE_ROW(run, board, row, complete) \
    bingo_lane(run, __LINE__, BINGO_TEST, board, row, false, (bool)(complete))

/** Gives `complete`, which says whether a column is full. */
#define TRACE_COLUMN(run, board, column, complete) \
    bingo_lane(run, __LINE__, BINGO_TEST, board, column, true, (bool)(complete))

/** A board leaves slot `i` of the list in play, and those after it slide down. */
#define TRACE_REMOVE(run, i, board) ((void)bingo_slot(run, __LINE__, BINGO_REMOVE, i, board, 0))

/** A board leaves slot `i` of the list in play, and the last one takes its place. */
#define TRACE_SWAP_OUT(run, i, board) ((void)bingo_slot(run, __LINE__, BINGO_REMOVE, i, board, 1))

/** Does `change`, which moves the loop's index `i` by hand. */
#define TRACE_INDEX(run, i, change) \
    ((void)(change), (void)bingo_slot(run, __LINE__, BINGO_INDEX, i, 0, 0))

/** Does `assignment`, which sets or clears the flag that says a board has won. */
#define TRACE_FLAG(run, board, assignment) \
    ((void)bingo_note(run, __LINE__, BINGO_FLAG, board, BINGO_NO_PLACE, (bool)(assignment)))

/** Does `jump`, a `break`, `return` or `goto` that leaves the loop over the boards. */
#define TRACE_BREAK(run, jump)                                          \
    if (bingo_note(run, __LINE__, BINGO_BREAK, 0, BINGO_NO_PLACE, 0)) { \
    } else                                                              \
        jump

/** Does `action`, which wipes a board's marks. */
#define TRACE_RESET(run, board, action) \
    ((void)(action), (void)bingo_note(run, __LINE__, BINGO_RESET, board, BINGO_NO_PLACE, 0))

/** As a pass starts, this cell is marked already. Report every one that is. */
#define TRACE_CARRIED(run, board, cell) \
    ((void)bingo_note(run, __LINE__, BINGO_CARRIED, board, cell, 0))

/** @} */
/** @name Reports for marks held as bits */
/** @{ */

/** Does `assignment`, which sets a cell's bit and gives the board's new word. */
#define TRACE_BIT(run, board, cell, assignment) bingo_bit(run, __LINE__, board, cell, assignment)

/** Gives `complete`, which says whether a board's `word` fills a `mask`. */
#define TRACE_MASK(run, board, word, mask, complete) \
    bingo_mask(run, __LINE__, board, word, mask, complete)

/** @} */
/** @name Reports for solvers that do not play the turns in order */
/** @{ */

/** Gives `game->draws[t]`, and makes its turn the current one. */
#define TRACE_PEEK(run, t) bingo_peek(run, __LINE__, t)

/** Gives `t`: the draw that fills a row, or `game->draw_count` if none does. */
#define TRACE_ROW_AT(run, board, row, t) bingo_lane(run, __LINE__, BINGO_TIME, board, row, false, t)

/** Gives `t`: the draw that fills a column, or `game->draw_count` if none does. */
#define TRACE_COLUMN_AT(run, board, column, t) \
    bingo_lane(run, __LINE__, BINGO_TIME, board, column, true, t)

/** A board wins at `game->draws[t]` with this score. Gives the Winner. */
#define TRACE_WIN_AT(run, board, t, score) bingo_win_at(run, __LINE__, board, t, score)

/** @} */

#endif
