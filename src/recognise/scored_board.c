#include "recognise/scored_board.h"

#include "recognise/board_faults.h"
#include "recognise/board_loop.h"
#include "recognise/misreading.h"
#include "recognise/running_counts.h"
#include "recognise/win_test.h"
#include "recognise/wrong_score.h"
#include "recognise/zeros.h"
#include "referee/lanes.h"

/* The board was scored before it had won. */
static Fault false_win(const Inquiry *inquiry, const Scoring *scoring) {
    const Game *game = inquiry->game;
    const BoardVisit *test = visits_last(&inquiry->seen->tests, scoring->pass, scoring->board,
                                         scoring->turn, scoring->turn);
    int step = scoring->first_step;
    if (inquiry_event(inquiry, step)->turn != scoring->turn) {
        step = scoring->read_step;
    }
    Fault fault = inquiry_fault(inquiry, FAULT_FALSE_WIN, scoring->turn, scoring->board, step);
    text_add(
        &fault.story,
        "On turn %d, board %d has no full row or column, yet line %s added it up for the answer.",
        scoring->turn, scoring->board, inquiry_line(inquiry, step).chars);
    fault.pass = scoring->pass;
    if (explain_running_counts(inquiry, &fault)) {
        return fault;
    }
    bool is_tested = test && test->first_step < step;
    if (is_tested && !explain_false_win(inquiry, test, step, &fault) &&
        inquiry_event(inquiry, test->first_step)->line != fault.line) {
        inquiry_point_at(inquiry, &fault, test->first_step, false);
        text_add(&fault.story, " Before that, line %s had looked at its marks.",
                 inquiry_line(inquiry, fault.step).chars);
    }
    if (!fault.blamed) {
        tell_of_lookalike(&inquiry->table, game_board(game, scoring->board - 1), game->side,
                          scoring->turn, &fault.story);
    }
    return fault;
}

/* A board was added up when it won and again later, by a program that does not add up on every
 * turn. */
static bool find_double_win(const Inquiry *inquiry, int pass, Winner own, Fault *fault) {
    int turn = 0;
    int first = scoring_first_sum(inquiry, pass, own.board, 1, own.turn, &turn);
    if (own.board == 0 || first == 0 || turn != own.turn) {
        return false;
    }
    int again = scoring_first_sum(inquiry, pass, own.board, own.turn + 1, NEVER, &turn);
    if (again == 0) {
        return false;
    }
    /* A function that only returns the score has no say in when it is called. */
    const Memory *memory = inquiry->recording->memory;
    int call = memory_call_at(memory, again);
    if (call != NO_ID && memory->calls[call].step > 1 && step_has_word(inquiry, again, "return") &&
        inquiry_event(inquiry, memory->calls[call].step - 1)->turn == turn) {
        again = memory->calls[call].step - 1;
    }
    *fault = inquiry_fault(inquiry, FAULT_DOUBLE_WIN, turn, own.board, again);
    text_add(&fault->story,
             "Board %d won on turn %d, and was added up then. But it stayed in play, and line %s "
             "scored it again on turn %d.",
             own.board, own.turn, inquiry_line(inquiry, again).chars, turn);
    if (own.number == 0) {
        blame_zero_score(inquiry, first, fault);
    }
    return true;
}

bool find_any_double_win(const Inquiry *inquiry, int pass, Fault *fault) {
    bool found = false;
    for (int board = 1; board <= inquiry->game->board_count; board++) {
        Fault own;
        if (find_double_win(inquiry, pass, inquiry_truth(inquiry, board), &own) &&
            (!found || own.step < fault->step)) {
            *fault = own;
            found = true;
        }
    }
    return found;
}

/* The board was scored on a later turn than that of its win. */
static Fault late_score(const Inquiry *inquiry, const Scoring *scoring, Winner own) {
    Fault double_win;
    if (find_double_win(inquiry, scoring->pass, own, &double_win)) {
        return double_win;
    }
    Fault fault = unnoticed_win(inquiry, scoring->pass, own, FAULT_LATE_WIN);
    text_add(&fault.story, " Your program played the board on, and scored it as of turn %d.",
             scoring->turn);
    return fault;
}

bool find_score_fault(const Inquiry *inquiry, const Scoring *scoring, Fault *fault) {
    int board = scoring->board;
    int pass = scoring->pass;
    int turn = scoring->turn;
    Winner own = inquiry_truth(inquiry, board);
    SumErrors errors = compare_sum(inquiry, scoring, turn);
    bool is_early = own.board == 0 || turn < own.turn;
    if (find_misread_board(inquiry, board, fault) ||
        find_old_mark(inquiry, pass, board, errors.missing, turn, fault)) {
        return true;
    }
    if (is_early) {
        if (!find_old_lane(inquiry, pass, board, turn, fault)) {
            *fault = false_win(inquiry, scoring);
        }
        return true;
    }
    bool lane[MAX_AREA];
    winning_cells(inquiry, board, lane);
    if (turn > own.turn && find_lost_mark(inquiry, pass, board, lane, own.turn, fault)) {
        return true;
    }
    if (turn > own.turn && scoring->factor != own.number) {
        *fault = late_score(inquiry, scoring, own);
        return true;
    }
    errors = compare_sum(inquiry, scoring, own.turn);
    if (find_lost_mark(inquiry, pass, board, errors.extra, own.turn, fault)) {
        return true;
    }
    return find_wrong_score(inquiry, scoring, own, fault);
}
