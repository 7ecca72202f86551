#include "referee/omissions.h"

#include "referee/blame.h"
#include "referee/fault_messages.h"
#include "referee/lanes.h"
#include "referee/pass.h"
#include "replay/narrate.h"

/* Shows the end of a turn in which nothing was reported of the fault's board. */
static void show_absence(const Judge *judge, Fault *fault) {
    const BoardNotes *notes = judge_board(judge, fault->board);
    if (notes->slide_step >= judge->turn_step && judge->visit_step < notes->slide_step) {
        const Event *removal = judge_event(judge, notes->slide_step);
        int line = judge_show(judge, fault, notes->slide_step, notes->slide_step);
        text_add(&fault->story,
                 " Line %d removed board %d from slot %d, which board %d then took. The turn "
                 "reported no visit after that.",
                 line, removal->board, removal->index, fault->board);
    } else if (judge->board_step > judge->turn_step) {
        int line = judge_show(judge, fault, judge->board_step, judge->step);
        text_add(&fault->story, " The turn's last report is of board %d, at line %d.",
                 judge_event(judge, judge->board_step)->board, line);
    } else {
        int line = judge_show(judge, fault, judge->turn_step, judge->step);
        text_add(&fault->story, " No board was reported after the draw at line %d.", line);
    }
}

/* Tells of a lost mark. Returns whether the loop is seen to have left the board out by accident. */
static bool tell_lost_mark(Judge *judge, Fault *fault) {
    const BoardNotes *notes = judge_board(judge, fault->board);
    const int *cells = game_board(judge->game, fault->board - 1);
    int side = judge->game->side;
    int number = cells[fault->cell];
    int visit = notes->latest[EVENT_VISIT];
    int mark = notes->latest[EVENT_MARK];
    bool was_visited = visit >= judge->turn_step;
    bool was_marked = mark >= judge->turn_step;
    bool turn_has_visits = judge->visit_step >= judge->turn_step;
    text_add(&fault->story, "On turn %d, board %d should have marked the number %d, but ",
             judge->turn, fault->board, number);
    if (turn_has_visits && !was_visited && !was_marked) {
        text_add(&fault->story, "was never visited.");
    } else {
        text_add(&fault->story, "no such mark was reported.");
    }

    if (was_marked && cells[judge_event(judge, mark)->place] == number) {
        int line = judge_show(judge, fault, mark, mark);
        text_add(&fault->story,
                 " The number stands on it more than once, and line %d marked another of them.",
                 line);
        return false;
    }
    if (blame_early_exit(judge, fault)) {
        return false;
    }
    if (was_visited) {
        int line = judge_show(judge, fault, visit, visit);
        text_add(&fault->story, " Line %d visited the board, which has it in row %d, column %d.",
                 line, fault->cell / side, fault->cell % side);
        tell_of_old_mark(judge, fault);
        return false;
    }
    if (blame_loop(judge, fault, judge->turn_step)) {
        return true;
    }
    show_absence(judge, fault);
    bool is_visited_later = notes->last_visit_step > judge->step;
    bool slid = notes->slide_step >= judge->turn_step;
    return turn_has_visits && !was_marked && visit >= judge->start && (is_visited_later || slid);
}

/* Whether a board is still to be played on the current turn. One that has lost a mark stays in play
 * beyond its true win, until the pass reports a win for it. */
static bool is_in_play(const Judge *judge, int board) {
    const BoardNotes *notes = judge_board(judge, board);
    const Event *win = judge_reported_win(judge, board);
    if (win && notes->win_step < judge->turn_step) {
        return false;
    }
    if (notes->truth.board == 0 || notes->truth.turn >= judge->turn) {
        return true;
    }
    return notes->fault_step >= judge->start && win && win->turn >= judge->turn;
}

/* Whether a mark that comes after its own turn is too late to count. A solver may put marks off
 * until they matter. `late` is the step of the mark. */
static bool is_too_late(const Judge *judge, int board, int late) {
    const BoardNotes *notes = judge_board(judge, board);
    if (judge_reported_win(judge, board) && notes->win_step < late) {
        return true;
    }
    return notes->truth.board != 0 && judge_event(judge, late)->turn > notes->truth.turn;
}

/* Judges one cell that the current turn should mark. With `may_stop`, the pass has all that it
 * sought, and is free to leave the loop. */
static void check_cell(Judge *judge, int board, int cell, bool may_stop) {
    CellNotes *notes = &judge->cells[judge_cell_index(judge, board, cell)];
    bool is_marked_in_pass = notes->mark_step >= judge->start;
    if ((is_marked_in_pass && notes->mark_step <= judge->step) ||
        notes->lost_step >= judge->start || !is_in_play(judge, board)) {
        return;
    }
    if (judge->pass.carried_step != 0 && notes->old_mark_step != 0) {
        return;
    }
    Fault fault = judge_fault(judge, FAULT_MISSED_MARK, judge->turn, board);
    fault.cell = cell;
    bool by_accident = tell_lost_mark(judge, &fault) && !may_stop;
    bool does_harm = pass_fails_board(judge, board);
    if (is_marked_in_pass) {
        int late_turn = judge_event(judge, notes->mark_step)->turn;
        bool was_drawn_again = late_turn > judge->turn && judge->game->draws[late_turn - 1] ==
                                                              judge->game->draws[judge->turn - 1];
        by_accident = by_accident && fault.blamed && was_drawn_again;
        does_harm = does_harm && is_too_late(judge, board, notes->mark_step);
    }
    if (!by_accident && !does_harm) {
        judge->unreported_marks += !is_marked_in_pass && !may_stop;
        return;
    }

    notes->lost_step = judge->step;
    int until = judge->end;
    if (is_marked_in_pass) {
        until = notes->mark_step - 1;
    }
    findings_add_lost(judge->findings,
                      (LostMark){board, cell, judge->turn, fault.shown_step, until});
    const BoardNotes *known = judge_board(judge, board);
    bool is_known = known->fault_step >= judge->start && known->cause_step == fault.step &&
                    fault.step < judge->turn_step;
    if (!is_known) {
        judge_add(judge, &fault);
    }
}

static void check_board(Judge *judge, int board, bool may_stop) {
    for (int cell = 0; cell < game_area(judge->game); cell++) {
        if (judge_turn_due(judge, board, cell) == judge->turn) {
            check_cell(judge, board, cell, may_stop);
        }
    }
}

void omissions_check_board(Judge *judge, int board) {
    check_board(judge, board, false);
}

static void show_test(const Judge *judge, Fault *fault) {
    const BoardNotes *notes = judge_board(judge, fault->board);
    int step = notes->latest[EVENT_TEST];
    if (notes->passed_test_step >= judge->turn_step) {
        step = notes->passed_test_step;
    }
    const Event *test = judge_event(judge, step);
    text_add(&fault->story, " The test at line %d ", judge_show(judge, fault, step, step));
    if (test->value) {
        text_add(&fault->story, "saw that, but no win was reported.");
    } else if (step < notes->latest[EVENT_MARK]) {
        text_add(&fault->story, "came before the mark, and no test was reported after it.");
    } else if (test->place == NO_PLACE) {
        text_add(&fault->story, "found nothing full.");
    } else {
        text_add(&fault->story, "was the last one reported, and found ");
        narrate_lane(judge->game->side, test->place, &fault->story);
        text_add(&fault->story, " not full.");
    }
}

/* Tells of a win that is due on the current turn, and is reported later or never. */
static void add_missed_win(Judge *judge, Winner truth) {
    const BoardNotes *notes = judge_board(judge, truth.board);
    const Event *win = judge_reported_win(judge, truth.board);
    Fault fault =
        judge_fault(judge, win ? FAULT_LATE_WIN : FAULT_MISSED_WIN, truth.turn, truth.board);
    int side = judge->game->side;
    const int *cells = game_board(judge->game, truth.board - 1);
    text_add(&fault.story, "On turn %d, board %d fills ", truth.turn, truth.board);
    narrate_lane(side, winning_lane(&judge->table, cells, side), &fault.story);
    if (win) {
        text_add(&fault.story, " and should win, but its win is given to turn %d.", win->turn);
    } else {
        text_add(&fault.story, " and should win, but no win is reported for it.");
    }
    int visit = notes->latest[EVENT_VISIT];
    int mark = notes->latest[EVENT_MARK];
    int from = judge->turn_step;
    if (visit >= judge->turn_step) {
        from = visit;
    }
    if (notes->latest[EVENT_TEST] >= judge->turn_step) {
        show_test(judge, &fault);
    } else if (!blame_early_exit(judge, &fault) && !blame_loop(judge, &fault, from)) {
        int step = from;
        if (mark >= judge->turn_step) {
            step = mark;
        }
        int line = judge_show(judge, &fault, step, judge->step);
        text_add(&fault.story, " Its last report on this turn is at line %d.", line);
    }
    judge_add(judge, &fault);
}

static void check_due_win(Judge *judge, Winner truth) {
    if (judge_board(judge, truth.board)->fault_step >= judge->start) {
        return;
    }
    const Event *win = judge_reported_win(judge, truth.board);
    if ((win && win->turn > truth.turn) || pass_lacks_win(judge, truth.board)) {
        add_missed_win(judge, truth);
    }
}

void omissions_check_turn(Judge *judge, bool is_last) {
    Winner lacking = {0};
    if (is_last) {
        lacking = pass_first_lacking(judge);
    }
    bool may_stop = is_last && judge->winner_count > 0 && lacking.board == 0;
    int only = judge->pass.only_board;
    if (only != 0) {
        check_board(judge, only, may_stop);
        Winner truth = judge_board(judge, only)->truth;
        if (truth.board != 0 && truth.turn == judge->turn) {
            check_due_win(judge, truth);
        }
        return;
    }
    int area = game_area(judge->game);
    for (int at = judge->first_due[judge->turn]; at >= 0; at = judge->cells[at].next_due) {
        int board = at / area + 1;
        /* A pass that stops at a winner and does not say so has missed the win, not later marks. */
        if (lacking.board != 0 && lacking.turn == judge->turn && board > lacking.board) {
            break;
        }
        check_cell(judge, board, at % area, may_stop);
    }
    for (int at = judge->first_due[judge->turn]; at >= 0; at = judge->cells[at].next_due) {
        Winner truth = judge_board(judge, at / area + 1)->truth;
        if (truth.turn == judge->turn) {
            check_due_win(judge, truth);
        }
    }
}

void omissions_add_unreached_win(Judge *judge, Winner truth) {
    Fault fault = judge_fault(judge, FAULT_MISSED_WIN, truth.turn, truth.board);
    text_add(&fault.story, "Board %d should win on turn %d, but pass %d ends without reporting it.",
             truth.board, truth.turn, judge->pass.number);
    int step = judge->end;
    while (step > judge->start && (judge_event(judge, step)->kind == EVENT_ANSWER ||
                                   judge_event(judge, step)->kind == EVENT_RESET)) {
        step--;
    }
    int last_turn = judge_event(judge, step)->turn;
    int skip = judge_board(judge, truth.board)->latest[EVENT_SKIP];
    if (skip >= judge->start) {
        text_add(&fault.story, " Line %d passed it over.", judge_show(judge, &fault, skip, skip));
    } else if (judge->pass.in_order && last_turn > 0 && last_turn < truth.turn) {
        text_add(&fault.story, " It gets no further than turn %d, at line %d.", last_turn,
                 judge_show(judge, &fault, step, step));
    } else {
        text_add(&fault.story, " Its last step is at line %d.",
                 judge_show(judge, &fault, step, step));
    }
    judge_add(judge, &fault);
}
