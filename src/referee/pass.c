#include "referee/pass.h"

#include "base/minmax.h"
#include "referee/lanes.h"

/* The last step of the pass that starts at step `start`. */
static int end_of_pass(const Judge *judge, int start) {
    bool entered = false;
    for (int step = start; step <= judge->recording->count; step++) {
        if (judge_event(judge, step)->kind == EVENT_PASS) {
            if (entered) {
                return step - 1;
            }
            entered = true;
        }
    }
    return judge->recording->count;
}

/* The one board that these steps play, 0 if they play none, or -1 if they play several. */
static int board_played(const Judge *judge, int start, int end) {
    int board = 0;
    for (int step = start; step <= end; step++) {
        const Event *event = judge_event(judge, step);
        bool plays = event->kind >= EVENT_VISIT && event->kind <= EVENT_FLAG && event->board != 0;
        if (plays && board != 0 && board != event->board) {
            return -1;
        }
        if (plays) {
            board = event->board;
        }
    }
    return board;
}

/* A pass that plays one board is for that board alone if the run was cut off in it, or if the pass
 * before or after it does not play several boards either. */
static int find_only_board(const Judge *judge, int earlier_start) {
    int board = board_played(judge, judge->start, judge->end);
    if (board <= 0) {
        return 0;
    }
    bool is_last = judge->end == judge->recording->count;
    if (is_last && recording_halt(judge->recording) != HALT_NONE) {
        return board;
    }
    if (earlier_start > 0 && board_played(judge, earlier_start, judge->start - 1) >= 0) {
        return board;
    }
    if (!is_last && board_played(judge, judge->end + 1, end_of_pass(judge, judge->end + 1)) >= 0) {
        return board;
    }
    return 0;
}

/* Notes the pass's goal, and where each mark, win, last visit and last test will come. */
static void read_reports(Judge *judge) {
    for (int step = judge->start; step <= judge->end; step++) {
        const Event *event = judge_event(judge, step);
        if (event->kind == EVENT_PASS) {
            judge->pass.number = event->pass;
            judge->pass.seeks[event->value] = true;
        } else if (event->kind == EVENT_VISIT) {
            judge_board(judge, event->board)->last_visit_step = step;
        } else if (event->kind == EVENT_TEST) {
            judge_board(judge, event->board)->last_test_step = step;
        } else if (event->kind == EVENT_WIN && !judge_reported_win(judge, event->board)) {
            judge_board(judge, event->board)->win_step = step;
        } else if (event->kind == EVENT_MARK) {
            CellNotes *cell = &judge->cells[judge_cell_index(judge, event->board, event->place)];
            if (cell->mark_step < judge->start) {
                cell->mark_step = step;
            }
        }
    }
}

/* A pass is in order if it draws and marks, never peeks, and does not take every draw before it
 * makes its first mark. */
static bool plays_in_order(const Judge *judge) {
    int first_mark = 0;
    int last_draw = 0;
    int earliest_due = NEVER;
    for (int step = judge->start; step <= judge->end; step++) {
        const Event *event = judge_event(judge, step);
        if (event->kind == EVENT_PEEK) {
            return false;
        }
        if (event->kind == EVENT_DRAW) {
            last_draw = step;
        } else if (event->kind == EVENT_MARK) {
            if (first_mark == 0) {
                first_mark = step;
            }
            earliest_due = min_int(earliest_due, judge_turn_due(judge, event->board, event->place));
        }
    }
    if (first_mark == 0 || last_draw == 0) {
        return false;
    }
    return first_mark < last_draw || earliest_due >= judge_event(judge, last_draw)->turn;
}

/* Notes which way the loop's index goes from one visit to the next, and what a removal does to it.
 */
static void read_loop(Judge *judge) {
    int rises = 0;
    const Event *visit = NULL;
    const Event *removal = NULL;
    for (int step = judge->start; step <= judge->end; step++) {
        const Event *event = judge_event(judge, step);
        if (event->kind == EVENT_DRAW || event->kind == EVENT_INDEX) {
            visit = NULL;
            removal = NULL;
        } else if (event->kind == EVENT_REMOVE) {
            removal = event;
        } else if (event->kind == EVENT_VISIT) {
            if (visit) {
                rises += (event->index > visit->index) - (event->index < visit->index);
            }
            if (removal && event->index > removal->index) {
                judge->pass.removal_skips = true;
            }
            visit = event;
            removal = NULL;
        }
    }
    judge->pass.backwards = rises < 0;
}

/* Whether the pass reports a win for a turn before that of the last winner. */
static bool names_an_early_winner(const Judge *judge) {
    int last_turn = judge_true_answer(judge, PART_LAST).turn;
    for (int step = judge->start; step <= judge->end; step++) {
        const Event *event = judge_event(judge, step);
        if (event->kind == EVENT_WIN && event->turn < last_turn) {
            return true;
        }
    }
    return false;
}

static void remember_marks(Judge *judge) {
    for (int step = max_int(judge->start, 1); step <= judge->end; step++) {
        const Event *event = judge_event(judge, step);
        if (event->kind == EVENT_MARK) {
            judge->cells[judge_cell_index(judge, event->board, event->place)].old_mark_step = step;
        }
    }
}

void pass_enter(Judge *judge) {
    remember_marks(judge);
    int earlier_start = judge->start;
    judge->start = judge->end + 1;
    judge->end = end_of_pass(judge, judge->start);
    judge->step = judge->start;
    judge->turn = 0;
    judge->turn_step = judge->start;
    judge->pass = (PassNotes){.only_board = find_only_board(judge, earlier_start),
                              .in_order = plays_in_order(judge)};
    read_reports(judge);
    read_loop(judge);
    /* A pass may keep quiet until the last winner. One that names others must name them all. */
    if (judge->pass.seeks[GOAL_LAST] && judge->pass.in_order && judge->pass.only_board == 0 &&
        names_an_early_winner(judge)) {
        judge->pass.seeks[GOAL_ALL] = true;
    }
}

bool pass_covers(const Judge *judge, int board) {
    return judge->pass.only_board == 0 || judge->pass.only_board == board;
}

/* Whether the board is the true answer to a part that the pass seeks and the run gets wrong. */
static bool is_a_missed_answer(const Judge *judge, int board) {
    const bool *seeks = judge->pass.seeks;
    if (judge->is_wrong[PART_FIRST] && (seeks[GOAL_FIRST] || seeks[GOAL_ALL]) &&
        board == judge_true_answer(judge, PART_FIRST).board) {
        return true;
    }
    return judge->is_wrong[PART_LAST] && (seeks[GOAL_LAST] || seeks[GOAL_ALL]) &&
           board == judge_true_answer(judge, PART_LAST).board;
}

static bool marks_its_winning_lane(const Judge *judge, int board) {
    int side = judge->game->side;
    int lane = winning_lane(&judge->table, game_board(judge->game, board - 1), side);
    for (int k = 0; k < side; k++) {
        int cell = judge_cell_index(judge, board, lane_cell(side, lane, k));
        if (judge->cells[cell].mark_step < judge->start) {
            return false;
        }
    }
    return true;
}

/* Whether a board's win goes unreported because the run names only the winners that it needs for
 * its answers, which are right. */
static bool names_only_answers(const Judge *judge, int board) {
    if (!judge->results_are_right) {
        return false;
    }
    if (!judge->pass.in_order || judge->pass.only_board != 0) {
        return judge->names_only_records;
    }
    int test = judge_board(judge, board)->last_test_step;
    if (test >= judge->start && !judge_event(judge, test)->value) {
        return false;
    }
    return !judge->names_a_middle_winner && marks_its_winning_lane(judge, board);
}

bool pass_lacks_win(const Judge *judge, int board) {
    const BoardNotes *notes = judge_board(judge, board);
    if (notes->truth.board == 0 || !pass_covers(judge, board) || judge_reported_win(judge, board)) {
        return false;
    }
    /* A run that was cut off might yet have reported the win, unless it had used up the draws. */
    Halt halt = recording_halt(judge->recording);
    bool was_cut_off = halt != HALT_NONE && halt != HALT_DRAWS;
    if (was_cut_off && (judge->end == judge->recording->count || !judge->pass.in_order)) {
        return false;
    }
    if (notes->won_rightly) {
        return judge->pass.in_order && halt == HALT_NONE && is_a_missed_answer(judge, board);
    }
    if (is_a_missed_answer(judge, board)) {
        return true;
    }
    return judge->pass.seeks[GOAL_ALL] && !names_only_answers(judge, board);
}

bool pass_fails_board(const Judge *judge, int board) {
    const Event *win = judge_reported_win(judge, board);
    if (win) {
        return !judge_win_is_right(judge, win);
    }
    return pass_lacks_win(judge, board);
}

Winner pass_first_lacking(const Judge *judge) {
    int only = judge->pass.only_board;
    if (only != 0) {
        if (pass_lacks_win(judge, only)) {
            return judge_board(judge, only)->truth;
        }
        return (Winner){0};
    }
    for (int rank = 0; rank < judge->winner_count; rank++) {
        if (pass_lacks_win(judge, judge->ranking[rank].board)) {
            return judge->ranking[rank];
        }
    }
    return (Winner){0};
}
