#include "recognise/board_faults.h"

#include "recognise/branches.h"
#include "recognise/jumps.h"
#include "recognise/loop_range.h"
#include "recognise/mark_writes.h"
#include "recognise/misreading.h"
#include "recognise/moves.h"
#include "recognise/places.h"
#include "recognise/resets.h"
#include "recognise/running_counts.h"
#include "recognise/win_test.h"
#include "recognise/zeros.h"
#include "referee/lanes.h"
#include "replay/narrate.h"

/* No board was held against the draw of the fault's turn. */
static void tell_of_lost_draw(const Inquiry *inquiry, Fault *fault) {
    int number = inquiry->game->draws[fault->turn - 1];
    if (inquiry->seen->draws[fault->turn - 1].read_step == 0) {
        tell_of_unread_draw(inquiry, fault);
        text_add(&fault->story, " Board %d never marked the %d.", fault->board, number);
        return;
    }
    fault->kind = FAULT_WRONG_DRAW;
    text_set(
        &fault->story,
        "Your program read the draw of turn %d, which is %d, but compared no board with it. So "
        "board %d never marked it.",
        fault->turn, number, fault->board);
    blame_draw_range(inquiry, fault->pass, fault->turn, fault);
}

/* The step at which a board that is absent from a turn would have been visited: after the board
 * before it, or else at the start of the turn, or of the next one that was played. */
static int step_of_absence(const Inquiry *inquiry, int pass, int board, int turn) {
    const VisitList *visits = &inquiry->seen->visits;
    const BoardVisit *before = NULL;
    for (int k = 0; k < visits->count; k++) {
        const BoardVisit *visit = &visits->items[k];
        if (visit->pass == pass && visit->turn == turn && visit->board < board) {
            before = visit;
        }
    }
    if (before) {
        return before->last_step;
    }
    const BoardVisit *after = visits_first(visits, pass, 0, turn, NEVER);
    if (after) {
        return after->first_step;
    }
    return visits_last(visits, pass, 0, 0, NEVER)->last_step;
}

/* The fault's board was not visited on its turn. */
static void tell_of_absence(const Inquiry *inquiry, Fault *fault) {
    const VisitList *visits = &inquiry->seen->visits;
    int pass = fault->pass;
    const BoardVisit *before = visits_last(visits, pass, fault->board, 1, fault->turn);
    const BoardVisit *after = visits_first(visits, pass, fault->board, fault->turn, NEVER);
    text_add(&fault->story, "On turn %d your program never compared board %d with the draw, %d.",
             fault->turn, fault->board, inquiry->game->draws[fault->turn - 1]);
    bool is_out_of_play = !after;
    if (!is_out_of_play && !visits_first(visits, pass, 0, fault->turn, fault->turn)) {
        tell_of_lost_draw(inquiry, fault);
        return;
    }
    if (is_out_of_play) {
        Fault first_missed = *fault;
        first_missed.turn = before ? before->turn + 1 : 1;
        if (find_early_flag(inquiry, before, &first_missed)) {
            *fault = first_missed;
            return;
        }
        if (before && (blame_jump_out(inquiry, visits, &first_missed) ||
                       (first_missed.turn == fault->turn &&
                        blame_move(inquiry, visits, before, &first_missed)))) {
            first_missed.turn = fault->turn;
            *fault = first_missed;
            return;
        }
        if (!before && (blame_board_range(inquiry, visits, 1, fault) ||
                        blame_jump_out(inquiry, visits, fault))) {
            return;
        }
    } else if (blame_jump_out(inquiry, visits, fault)) {
        return;
    }
    if (after && before && before->turn == fault->turn - 1 &&
        blame_move(inquiry, visits, before, fault)) {
        return;
    }
    if (is_out_of_play && before) {
        inquiry_point_at(inquiry, fault, before->last_step, false);
        text_add(&fault->story, " It was last compared with a draw on turn %d, before it had won.",
                 before->turn);
    } else if (is_out_of_play) {
        text_add(&fault->story, " It was read, but no draw of this pass was compared with it.");
    }
}

/* The fault's board was visited on its turn, and its cell was not marked. */
static void tell_of_unmarked_cell(const Inquiry *inquiry, const BoardVisit *visit,
                                  const Match *match, Fault *fault) {
    int side = inquiry->game->side;
    text_add(&fault->story, "On turn %d, board %d should have marked the %d in row %d, column %d.",
             fault->turn, fault->board, inquiry->game->draws[fault->turn - 1], fault->cell / side,
             fault->cell % side);
    fault->shown_step = 0;
    if (match && match->turn == fault->turn) {
        inquiry_point_at(inquiry, fault, match->look.step, false);
        text_add(
            &fault->story,
            " Line %s found that cell equal to the draw, but no array or struct was written next.",
            inquiry_line(inquiry, fault->step).chars);
        return;
    }
    inquiry_point_at(inquiry, fault, visit->last_step, false);
    Text line = inquiry_line(inquiry, fault->step);
    if (visit->looked & cell_bit(fault->cell)) {
        text_add(&fault->story,
                 " Line %s compared that cell with the draw, but it no longer held the number.",
                 line.chars);
    } else {
        text_add(&fault->story,
                 " Line %s compared other cells of the board with the draw, but not that one.",
                 line.chars);
        blame_cell_range(inquiry, visit->first_step, fault->cell, fault);
    }
}

static bool is_marked_by(const Inquiry *inquiry, int pass, int cell, int turn) {
    const Match *match = sightings_match(inquiry->seen, pass, cell);
    return match && sightings_mark_step(inquiry->seen, match) != 0 && match->turn <= turn;
}

static bool was_marked_earlier(const Inquiry *inquiry, int pass, int cell) {
    for (int k = 0; k < inquiry->seen->match_count; k++) {
        const Match *match = &inquiry->seen->matches[k];
        if (match->cell == cell && match->pass < pass &&
            sightings_mark_step(inquiry->seen, match) != 0) {
            return true;
        }
    }
    return false;
}

bool find_lost_mark(const Inquiry *inquiry, int pass, int board, const bool *matters, int turn,
                    Fault *fault) {
    if (inquiry->seen->style != STYLE_COMPARES) {
        return false;
    }
    bool keeps_old_marks = sightings_old_mark(inquiry->seen, pass, board) != NULL;
    int lost = -1;
    int due = turn + 1;
    for (int cell = 0; cell < game_area(inquiry->game); cell++) {
        int index = inquiry_cell(inquiry, board, cell);
        if (matters[cell] && inquiry_turn_due(inquiry, index) < due &&
            !is_marked_by(inquiry, pass, index, turn) &&
            !(keeps_old_marks && was_marked_earlier(inquiry, pass, index))) {
            lost = cell;
            due = inquiry_turn_due(inquiry, index);
        }
    }
    if (lost < 0) {
        return false;
    }
    *fault = inquiry_fault(inquiry, FAULT_MISSED_MARK, due, board,
                           step_of_absence(inquiry, pass, board, due));
    fault->pass = pass;
    fault->cell = lost;
    const BoardVisit *visit = visits_last(&inquiry->seen->visits, pass, board, due, due);
    if (visit) {
        const Match *match =
            sightings_match(inquiry->seen, pass, inquiry_cell(inquiry, board, lost));
        tell_of_unmarked_cell(inquiry, visit, match, fault);
    } else {
        tell_of_absence(inquiry, fault);
    }
    return true;
}

bool find_old_mark(const Inquiry *inquiry, int pass, int board, const bool *matters, int turn,
                   Fault *fault) {
    const OldMark *old = sightings_old_mark(inquiry->seen, pass, board);
    for (int cell = 0; old && cell < game_area(inquiry->game); cell++) {
        int index = inquiry_cell(inquiry, board, cell);
        if (!matters[cell] || inquiry_turn_due(inquiry, index) <= turn ||
            !was_marked_earlier(inquiry, pass, index)) {
            continue;
        }
        *fault = inquiry_fault(inquiry, FAULT_OLD_STATE,
                               inquiry_event(inquiry, old->read.step)->turn, board, old->read.step);
        fault->cell = cell;
        text_add(
            &fault->story,
            "Your program started on the draws again, but board %d still had marks from before. "
            "Line %s found %s still %s",
            board, inquiry_line(inquiry, old->read.step).chars,
            access_name(inquiry->recording, old->read).chars,
            access_value(inquiry->recording, old->read).chars);
        if (old->mark_step != 0) {
            text_add(&fault->story, ", as line %s had left it",
                     inquiry_line(inquiry, old->mark_step).chars);
        }
        text_add(&fault->story, ".");
        blame_short_reset(inquiry, old, fault);
        return true;
    }
    return false;
}

bool find_old_lane(const Inquiry *inquiry, int pass, int board, int turn, Fault *fault) {
    int side = inquiry->game->side;
    for (int lane = 0; lane < 2 * side; lane++) {
        bool matters[MAX_AREA] = {false};
        int filled = 0;
        for (int k = 0; k < side; k++) {
            int cell = lane_cell(side, lane, k);
            int index = inquiry_cell(inquiry, board, cell);
            matters[cell] = true;
            filled += inquiry_turn_due(inquiry, index) <= turn ||
                      was_marked_earlier(inquiry, pass, index);
        }
        if (filled == side && find_old_mark(inquiry, pass, board, matters, turn, fault)) {
            return true;
        }
    }
    return false;
}

void winning_cells(const Inquiry *inquiry, int board, bool *matters) {
    int side = inquiry->game->side;
    int lane = winning_lane(&inquiry->table, game_board(inquiry->game, board - 1), side);
    for (int cell = 0; cell < side * side; cell++) {
        matters[cell] = lane_holds(side, lane, cell);
    }
}

/* Looks for a loop in a board's test that leaves out one of the marks with which it wins. */
static void blame_short_test(const Inquiry *inquiry, const BoardVisit *test, Fault *fault) {
    bool lane[MAX_AREA];
    winning_cells(inquiry, fault->board, lane);
    for (int cell = 0; cell < game_area(inquiry->game); cell++) {
        bool is_unread = cell_bit(cell) != 0 && (test->looked & cell_bit(cell)) == 0;
        if (lane[cell] && is_unread && blame_cell_range(inquiry, test->first_step, cell, fault)) {
            return;
        }
    }
}

static int turn_of_first_win(const Inquiry *inquiry) {
    int first = NEVER;
    for (int board = 1; board <= inquiry->game->board_count; board++) {
        Winner truth = inquiry_truth(inquiry, board);
        if (truth.board != 0 && truth.turn < first) {
            first = truth.turn;
        }
    }
    return first;
}

/* A board that is marked on, but never tested again, may have been taken for a winner too soon. */
static void find_early_win(const Inquiry *inquiry, Fault *fault) {
    const BoardVisit *test =
        visits_last(&inquiry->seen->tests, fault->pass, fault->board, 1, NEVER);
    if (!test || test->turn >= fault->turn) {
        return;
    }
    text_add(&fault->story,
             " But its marks were last looked at on turn %d, when it had no full row or column.",
             test->turn);
    if (explain_false_win(inquiry, test, test->last_step + 1, fault)) {
        fault->kind = FAULT_FALSE_WIN;
        fault->turn = test->turn;
    }
}

/* Looks for what kept a board from being tested after the mark that made it win. */
static void find_why_untested(const Inquiry *inquiry, int mark_step, Fault *fault) {
    const Sightings *seen = inquiry->seen;
    const BoardVisit *test =
        visits_last(&seen->tests, fault->pass, fault->board, fault->turn, fault->turn);
    const BoardVisit *visit =
        visits_last(&seen->visits, fault->pass, fault->board, fault->turn, fault->turn);
    if (test && test->last_step > mark_step) {
        if (explain_missed_win(inquiry, test, fault)) {
            return;
        }
        inquiry_point_at(inquiry, fault, test->last_step, false);
        text_add(&fault->story, " The board's marks were then looked at, last by line %s.",
                 inquiry_line(inquiry, test->last_step).chars);
        blame_short_test(inquiry, test, fault);
        return;
    }
    /* A program that keeps no marks tests a board as it visits it. */
    if (visit && !seen->stores_marks && find_carried_variable(inquiry, visit, fault)) {
        return;
    }
    if (!visit || seen->style != STYLE_COMPARES || blame_turn_guard(inquiry, mark_step, fault)) {
        return;
    }
    /* A test is seen only if it reads a mark, so the latest turn with all in play shows the most.
     */
    if (!visits_first(&seen->tests, fault->pass, fault->board, 1, fault->turn) &&
        blame_board_range(inquiry, &seen->tests, turn_of_first_win(inquiry) - 1, fault)) {
        return;
    }
    if (!blame_jump_out(inquiry, &seen->tests, fault) &&
        !blame_move(inquiry, &seen->tests, visit, fault)) {
        find_early_win(inquiry, fault);
    }
}

Fault unnoticed_win(const Inquiry *inquiry, int pass, Winner truth, FaultKind kind) {
    const Game *game = inquiry->game;
    const BoardVisit *visit = visits_last(&inquiry->seen->visits, pass, truth.board, 0, truth.turn);
    int step = step_of_absence(inquiry, pass, truth.board, truth.turn);
    if (visit) {
        step = visit->last_step;
    }
    Fault fault = inquiry_fault(inquiry, kind, truth.turn, truth.board, step);
    int lane = winning_lane(&inquiry->table, game_board(game, truth.board - 1), game->side);
    int mark_step = 0;
    for (int k = 0; k < game->side; k++) {
        int cell = inquiry_cell(inquiry, truth.board, lane_cell(game->side, lane, k));
        const Match *match = sightings_match(inquiry->seen, pass, cell);
        if (match && match->turn < truth.turn && blame_marking_a_copy(inquiry, match, &fault)) {
            return fault;
        }
        if (match && match->turn == truth.turn) {
            mark_step = sightings_mark_step(inquiry->seen, match);
        }
    }
    fault.pass = pass;
    text_add(&fault.story, "On turn %d, board %d fills ", truth.turn, truth.board);
    narrate_lane(game->side, lane, &fault.story);
    text_add(&fault.story, " and wins.");
    for (int k = 0; k < game->side; k++) {
        int cell = inquiry_cell(inquiry, truth.board, lane_cell(game->side, lane, k));
        if (blame_idle_mark(inquiry, sightings_match(inquiry->seen, pass, cell), &fault)) {
            return fault;
        }
    }
    if (mark_step != 0) {
        fault.shown_step = 0;
        inquiry_point_at(inquiry, &fault, mark_step, false);
        text_add(&fault.story, " Line %s %s.", inquiry_line(inquiry, mark_step).chars,
                 inquiry->seen->stores_marks ? "made the winning mark"
                                             : "found the winning number on it");
        if (!explain_running_counts(inquiry, &fault)) {
            find_why_untested(inquiry, mark_step, &fault);
        }
    }
    return fault;
}
