/* A solver that the referee has never seen: it plays in any of several right ways, and makes a
 * mistake to order. */
#ifndef BINGO_STRANGER_H
#define BINGO_STRANGER_H

#include "trace/recording.h"

typedef enum {
    /* Right. */
    PLAINLY,
    STOPS_AT_FIRST,
    NAMES_ONLY_THE_LAST,
    NEVER_VISITS,
    MARKS_THEN_TESTS,
    MARKS_WINNERS_TOO,
    WALKS_BACKWARDS,
    SWAPS_WITH_LAST,
    KEEPS_A_SET,
    PEEKS_BOARD_BY_BOARD,
    A_PASS_A_BOARD,
    DRAWS_ALL_FIRST,
    REPORTS_EVEN_MARKS_ONLY,
    DROPS_HOPELESS_BOARDS,
    RIGHT_WAYS,
    /* Wrong. */
    SWAPS_AND_MOVES_ON,
    SKIPS_IN_THE_TEST_LOOP,
    BREAKS_IN_THE_TEST_LOOP,
    BREAKS_UNREPORTED,
    NEVER_MARKS_ZERO,
    MARKS_ONE_CELL,
    MARKS_A_NEIGHBOUR,
    STARTS_AT_ONE,
    REMOVES_TOO_SOON,
    FLAGS_TOO_SOON,
    SKIPS_FOR_NO_REASON,
    TESTS_ROWS_ONLY,
    TESTS_BEFORE_MARKING,
    IGNORES_THE_TEST,
    COUNTS_A_DIAGONAL,
    ZERO_IS_A_MARK,
    WINS_AGAIN,
    FORGETS_THE_DRAW,
    SWAPS_THE_ANSWERS,
    FORGETS_TO_ANSWER,
    STOPS_TOO_SOON,
    REPORTS_A_WILD_BOARD,
} Way;

/* Plays a game of at most 8 boards of 5x5. The recording holds stranger.c as its source. */
Recording record_stranger(Way wanted, const Game *game);

#endif
