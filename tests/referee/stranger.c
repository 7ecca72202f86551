#include "referee/stranger.h"

#include <stdlib.h>
#include <string.h>

#include "game/rules.h"
#include "support/testing.h"

static Way way; /* solve() has no argument to spare for it. */

typedef struct {
    Run *run;
    const Game *game;
    int turn;
    int number;
    bool marked[8][25];
    bool won[8];
    int list[8];
    int count;
    Winner first;
    Winner last;
} Play;

static void mark(Play *play, int b) {
    const int *cells = game_board(play->game, b);
    for (int cell = 0; cell < game_area(play->game); cell++) {
        if (cells[cell] != play->number || (way == NEVER_MARKS_ZERO && play->number == 0)) {
            continue;
        }
        int at = way == MARKS_A_NEIGHBOUR ? (cell + 1) % game_area(play->game) : cell;
        play->marked[b][at] = true;
        bool is_quiet = way == REPORTS_EVEN_MARKS_ONLY && play->number % 2 == 1;
        if (way != KEEPS_A_SET && !is_quiet) {
            TRACE_MARK(play->run, b, at, play->marked[b][at] = true);
        }
        if (way == MARKS_ONE_CELL) {
            break;
        }
    }
}

static bool has_line(const Play *play, int b) {
    int side = play->game->side;
    bool found = false;
    for (int lane = 0; lane < (way == TESTS_ROWS_ONLY ? side : 2 * side); lane++) {
        int marks = 0;
        int diagonal = 0;
        for (int k = 0; k < side; k++) {
            int cell = lane_cell(side, lane, k);
            bool is_zero = game_board(play->game, b)[cell] == 0;
            marks += play->marked[b][cell] || (way == ZERO_IS_A_MARK && is_zero);
            diagonal += play->marked[b][k * side + k];
        }
        found |= marks == side || (way == COUNTS_A_DIAGONAL && diagonal == side);
    }
    return found;
}

static bool wins(Play *play, int b) {
    if (!TRACE_TEST(play->run, b, has_line(play, b)) || way == IGNORES_THE_TEST) {
        return false;
    }
    long long score = 0;
    for (int cell = 0; cell < game_area(play->game); cell++) {
        score += play->marked[b][cell] ? 0 : game_board(play->game, b)[cell];
    }
    score *= way == FORGETS_THE_DRAW ? 1 : play->number;
    Winner winner = {b + 1, play->turn, play->number, score};
    if (way != NAMES_ONLY_THE_LAST) {
        TRACE_WIN_AT(play->run, b, play->turn - 1, score);
    }
    if (!play->first.board || winner_compare(&winner, &play->first) < 0) {
        play->first = winner;
    }
    play->last = winner_compare(&winner, &play->last) > 0 ? winner : play->last;
    return play->won[b] = true;
}

static void take_out(Play *play, int i) {
    int b = play->list[i];
    play->count--;
    if (way == SWAPS_WITH_LAST || way == SWAPS_AND_MOVES_ON) {
        play->list[i] = play->list[play->count];
        TRACE_SWAP_OUT(play->run, i, b);
    } else {
        memmove(&play->list[i], &play->list[i + 1], (play->count - i) * sizeof(int));
        TRACE_REMOVE(play->run, i, b);
    }
}

static bool never_wins(const Game *game, int b) {
    Timetable table;
    timetable_init(&table, game->draws, game->draw_count);
    int turn = rules_winning_turn(&table, game_board(game, b), game->side);
    timetable_free(&table);
    return turn == NEVER;
}

/* Returns whether the board in a slot has left the list. */
static bool play_slot(Play *play, int slot) {
    Run *run = play->run;
    int b = way == NEVER_VISITS ? play->list[slot] : TRACE_VISIT(run, slot, play->list[slot]);
    bool spent = play->won[b] && way != WINS_AGAIN && way != MARKS_WINNERS_TOO;
    bool is_hopeless = way == DROPS_HOPELESS_BOARDS && never_wins(play->game, b);
    if (TRACE_SKIP(run, b, spent || is_hopeless || (way == SKIPS_FOR_NO_REASON && b == 1))) {
        return false;
    }
    bool won = way == TESTS_BEFORE_MARKING && wins(play, b);
    mark(play, b);
    if (way != TESTS_BEFORE_MARKING && !(way == MARKS_WINNERS_TOO && play->won[b])) {
        won = wins(play, b);
    }
    if (way == FLAGS_TOO_SOON) {
        TRACE_FLAG(run, b, play->won[b] = true);
    }
    bool leaves = way == REMOVES_TOO_SOON ? b == 1 : won;
    if (!leaves || way == WINS_AGAIN || way == MARKS_WINNERS_TOO) {
        return false;
    }
    take_out(play, slot);
    return true;
}

static void mark_then_test(Play *play) {
    for (int slot = 0; slot < play->count; slot++) {
        mark(play, TRACE_VISIT(play->run, slot, play->list[slot]));
    }
    for (int slot = 0; slot < play->count; slot++) {
        if (wins(play, TRACE_VISIT(play->run, slot, play->list[slot]))) {
            take_out(play, slot);
            if (way == BREAKS_IN_THE_TEST_LOOP) {
                TRACE_BREAK(play->run, break);
            }
            slot -= way == MARKS_THEN_TESTS;
        }
    }
}

static void play_turn(Play *play) {
    if (way == MARKS_THEN_TESTS || way == SKIPS_IN_THE_TEST_LOOP ||
        way == BREAKS_IN_THE_TEST_LOOP) {
        mark_then_test(play);
        return;
    }
    for (int slot = play->count - 1; way == WALKS_BACKWARDS && slot >= 0; slot--) {
        play_slot(play, slot);
    }
    for (int slot = way == STARTS_AT_ONE; way != WALKS_BACKWARDS && slot < play->count; slot++) {
        bool has_left = play_slot(play, slot);
        if (has_left && way == BREAKS_UNREPORTED) {
            break;
        }
        if (has_left && way != SWAPS_AND_MOVES_ON) {
            TRACE_INDEX(play->run, slot, slot--);
        }
        if (way == STOPS_AT_FIRST && play->first.board) {
            return; /* Without a word to the trace. */
        }
    }
}

static void play_in_order(Play *play) {
    Run *run = play->run;
    Goal goal = way == STOPS_AT_FIRST        ? GOAL_FIRST
                : way == NAMES_ONLY_THE_LAST ? GOAL_LAST
                                             : GOAL_ALL;
    TRACE_PASS(run, goal);
    if (way == REPORTS_A_WILD_BOARD) {
        TRACE_VISIT(run, 0, play->count);
    }
    bool stops = way == STOPS_AT_FIRST || way == STOPS_TOO_SOON;
    while (play->count > 0 && draws_left(run) && !(stops && play->first.board)) {
        play->number = TRACE_DRAW(run);
        play->turn++;
        play_turn(play);
    }
    Winner last = play->last;
    if (way == NAMES_ONLY_THE_LAST && last.board) {
        TRACE_WIN_AT(run, last.board - 1, last.turn - 1, last.score);
    }
}

static void play_board_by_board(Play *play) {
    Run *run = play->run;
    TRACE_PASS(run, GOAL_ALL);
    while (way == DRAWS_ALL_FIRST && draws_left(run)) {
        TRACE_DRAW(run);
    }
    for (int b = 0; b < play->count; b++) {
        if (way == A_PASS_A_BOARD && b > 0) {
            TRACE_PASS(run, GOAL_ALL);
        }
        for (int t = 0; t < play->game->draw_count && !play->won[b]; t++) {
            play->turn = t + 1;
            play->number = way == A_PASS_A_BOARD    ? TRACE_DRAW(run)
                           : way == DRAWS_ALL_FIRST ? play->game->draws[t]
                                                    : TRACE_PEEK(run, t);
            mark(play, b);
            wins(play, b);
        }
    }
}

static void solve_as_told(Run *run, const Game *game) {
    Play play = {run, game, .list = {0, 1, 2, 3, 4, 5, 6, 7}, .count = game->board_count};
    if (way == PEEKS_BOARD_BY_BOARD || way == A_PASS_A_BOARD || way == DRAWS_ALL_FIRST) {
        play_board_by_board(&play);
    } else {
        play_in_order(&play);
    }
    if (way != NAMES_ONLY_THE_LAST) {
        TRACE_ANSWER(run, PART_FIRST, way == SWAPS_THE_ANSWERS ? play.last : play.first);
    }
    if (way != STOPS_AT_FIRST && way != FORGETS_TO_ANSWER) {
        TRACE_ANSWER(run, PART_LAST, play.last);
    }
}

Recording record_stranger(Way wanted, const Game *game) {
    way = wanted;
    char *source = read_file(PROJECT_DIR "/tests/referee/stranger.c", NULL);
    Recording recording;
    recording_init(&recording, &(Author){"stranger", "stranger.c", source, false});
    free(source);
    Outcome outcome;
    run_solver(solve_as_told, game, &(Listener){recording_add, NULL, &recording, 0}, &outcome);
    recording_set_note(&recording, outcome.note.chars);
    outcome_free(&outcome);
    return recording;
}
