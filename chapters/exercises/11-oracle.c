/* A second opinion (write from scratch).
 *
 * To catch a wrong program you need a right one: an oracle. Write your
 * own, in any way that you like. Slow and plain is best.
 *
 * Answer both parts. The games are awkward on purpose:
 *
 *   - Boards that win on the same turn rank in the order of the file.
 *   - A number may be drawn twice, and may stand twice on a board.
 *   - 0 is an ordinary number, and an ordinary score.
 *   - Numbers go up to 999999, so a score may not fit an int.
 *   - Some boards never win. If none does, answer (Winner){0}.
 *
 * What you have, with b and cell counted from 0:
 *
 *   game->side, game->board_count      the size of the game
 *   game_board(game, b)[cell]          a number, row after row
 *   run_alloc(run, count, size)        zeroed memory, freed for you
 *   draws_left(run), TRACE_DRAW(run)   the draws, one at a time
 *   TRACE_MARK(run, b, cell, action)   does action, and reports a mark
 *   TRACE_WIN(run, b, score)           reports a win; gives a Winner
 *
 * TRACE_WIN takes its turn from the latest TRACE_DRAW, so get the
 * numbers from there and not from game->draws.
 *
 * Only the answers count, but the referee can explain a failure only
 * from the marks and wins that you report. */
#include "bingo.h"

void solve(Run *run, const Game *game) {
    Winner first = {0};
    Winner last = {0};
    TRACE_PASS(run, GOAL_ALL);

    /* TODO: play the game. */

    TRACE_ANSWER(run, PART_FIRST, first);
    TRACE_ANSWER(run, PART_LAST, last);
}
