/* There are two ends to start from. The printed number leads to the board that was scored: if that
 * score is wrong in itself, the fault lies with that board. If it is an honest score of the wrong
 * board, or leads nowhere, the fault lies with the board that should have been the answer. */
#include "recognise/account.h"

#include "base/minmax.h"
#include "game/readings.h"
#include "recognise/board_faults.h"
#include "recognise/branches.h"
#include "recognise/loop_range.h"
#include "recognise/misreading.h"
#include "recognise/wrong_score.h"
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
    if (test && test->first_step < step &&
        inquiry_event(inquiry, test->first_step)->line != fault.line) {
        inquiry_point_at(inquiry, &fault, test->first_step, false);
        text_add(&fault.story, " Before that, line %s had looked at its marks.",
                 inquiry_line(inquiry, fault.step).chars);
    }
    tell_of_lookalike(&inquiry->table, game_board(game, scoring->board - 1), game->side,
                      scoring->turn, &fault.story);
    return fault;
}

/* A board was added up when it won and again later, by a program that does not add up on every
 * turn. */
static bool find_double_win(const Inquiry *inquiry, int pass, Winner own, Fault *fault) {
    int turn = 0;
    if (own.board == 0 ||
        scoring_first_sum(inquiry, pass, own.board, 1, own.turn - 1, &turn) != 0 ||
        scoring_first_sum(inquiry, pass, own.board, own.turn, own.turn, &turn) == 0) {
        return false;
    }
    int again = scoring_first_sum(inquiry, pass, own.board, own.turn + 1, NEVER, &turn);
    if (again == 0) {
        return false;
    }
    *fault = inquiry_fault(inquiry, FAULT_DOUBLE_WIN, turn, own.board, again);
    text_add(&fault->story,
             "Board %d won on turn %d, and was added up then. But it stayed in play, and line %s "
             "used a new sum of it on turn %d.",
             own.board, own.turn, inquiry_line(inquiry, again).chars, turn);
    return true;
}

/* The earliest of the boards' double wins. */
static bool find_any_double_win(const Inquiry *inquiry, int pass, Fault *fault) {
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

/* The score that was printed is not what its board really scores. */
static bool find_score_fault(const Inquiry *inquiry, const Scoring *scoring, Fault *fault) {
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

static Fault wrong_answer(const Inquiry *inquiry, const WrongAnswer *answer) {
    Winner truth = answer->truth;
    Fault fault =
        inquiry_fault(inquiry, FAULT_WRONG_ANSWER, truth.turn, truth.board, answer->printed_step);
    if (truth.board == 0) {
        text_add(&fault.story, "No board wins.");
    } else {
        text_add(&fault.story, "Board %d wins %s, on turn %d, and scores %lld.", truth.board,
                 answer->part == PART_FIRST ? "first" : "last", truth.turn, truth.score);
    }
    if (answer->given.is_printed) {
        text_add(&fault.story, " Line %s printed %lld.", inquiry_line(inquiry, fault.step).chars,
                 answer->given.number);
    } else {
        text_add(&fault.story, " Your program did not print that.");
    }
    return fault;
}

static int last_turn_of_pass(const Sightings *seen, int pass) {
    int last = 0;
    for (int k = 0; k < seen->visits.count; k++) {
        if (seen->visits.items[k].pass == pass) {
            last = max_int(last, seen->visits.items[k].turn);
        }
    }
    return last;
}

/* The pass stopped playing before the turn on which the right board wins. */
static Fault early_stop(const Inquiry *inquiry, int pass, int last_turn, Winner truth) {
    const Sightings *seen = inquiry->seen;
    const BoardVisit *last = visits_last(&seen->visits, pass, 0, last_turn, last_turn);
    int last_read = seen->draws[last_turn - 1].read_step;
    if (seen->draws[last_turn].read_step == 0 && last_read < seen->visits.items[0].first_step &&
        last_turn > 1) {
        Fault fault = inquiry_fault(inquiry, FAULT_MISREAD, last_turn + 1, truth.board, last_read);
        text_add(
            &fault.story,
            "Board %d wins on turn %d, but your program played only %d draws. Line %s read the "
            "last of them, and the next, %d, was not seen to be read.",
            truth.board, truth.turn, last_turn, inquiry_line(inquiry, last_read).chars,
            inquiry->game->draws[last_turn]);
        return fault;
    }
    Fault fault =
        inquiry_fault(inquiry, FAULT_MISSED_WIN, last_turn + 1, truth.board, last->last_step);
    text_add(
        &fault.story,
        "Board %d wins on turn %d, but your program held no board against a draw after turn %d.",
        truth.board, truth.turn, last_turn);
    if (seen->style == STYLE_COMPARES && blame_jump_out(inquiry, &seen->visits, &fault)) {
        fault.kind = FAULT_MISSED_MARK;
        return fault;
    }
    fault.turn = truth.turn;
    blame_draw_range(inquiry, pass, last_turn + 1, &fault);
    return fault;
}

/* The last winner is often found by counting the winners, so any board that is out of play can keep
 * it from being found. */
static bool find_absent_board(const Inquiry *inquiry, int pass, Fault *fault) {
    for (int board = 1; board <= inquiry->game->board_count; board++) {
        Winner truth = inquiry_truth(inquiry, board);
        if (truth.board == 0 || visits_first(&inquiry->seen->visits, pass, board, 1, NEVER)) {
            continue;
        }
        if (find_misread_board(inquiry, board, fault)) {
            return true;
        }
        bool lane[MAX_AREA];
        winning_cells(inquiry, board, lane);
        return find_lost_mark(inquiry, pass, board, lane, truth.turn, fault);
    }
    return false;
}

/* What kept the board that should be the answer from being it. `scoring` may be none. */
static Fault fault_of_true_winner(const Inquiry *inquiry, const WrongAnswer *answer, int pass,
                                  const Scoring *scoring) {
    const Sightings *seen = inquiry->seen;
    Winner truth = answer->truth;
    Fault fault;
    if (find_misread_board(inquiry, truth.board, &fault)) {
        return fault;
    }
    if (answer->part == PART_LAST &&
        find_old_lane(inquiry, pass, truth.board, truth.turn - 1, &fault)) {
        return fault;
    }
    int last_turn = seen->style == STYLE_TIMES ? NEVER : last_turn_of_pass(seen, pass);
    bool lane[MAX_AREA];
    winning_cells(inquiry, truth.board, lane);
    /* On its last turn, a pass may leave the loop as soon as it has a winner. */
    bool ends_in_a_tie = scoring->board != 0 && scoring->turn == truth.turn;
    int judged_turn = min_int(truth.turn - ends_in_a_tie, last_turn);
    if (last_turn < truth.turn) {
        judged_turn--;
    }
    if (find_lost_mark(inquiry, pass, truth.board, lane, judged_turn, &fault)) {
        return fault;
    }
    if (scoring->board == 0 && find_stranger(inquiry, &fault)) {
        return fault;
    }
    if (answer->part == PART_LAST && scoring->board == 0 && seen->style == STYLE_COMPARES &&
        (find_absent_board(inquiry, pass, &fault) || find_any_double_win(inquiry, pass, &fault))) {
        return fault;
    }
    if (last_turn < truth.turn && seen->style != STYLE_CELL_TABLE) {
        return early_stop(inquiry, pass, last_turn, truth);
    }
    int turn = 0;
    bool sums_every_turn = scoring_first_sum(inquiry, pass, truth.board, 1, truth.turn - 1, &turn);
    int sum_step = scoring_first_sum(inquiry, pass, truth.board, truth.turn, truth.turn, &turn);
    bool was_scored = sum_step != 0 && !sums_every_turn;
    bool is_played_on =
        visits_first(&seen->visits, pass, truth.board, truth.turn + 1, NEVER) != NULL;
    if (is_played_on && !was_scored && !ends_in_a_tie) {
        fault = unnoticed_win(inquiry, pass, truth, FAULT_MISSED_WIN);
        if (fault.kind == FAULT_MISSED_WIN) {
            text_add(&fault.story,
                     " Its score, %lld, is the answer, but your program did not give it.",
                     truth.score);
        }
        return fault;
    }
    fault = wrong_answer(inquiry, answer);
    if (scoring->board == 0 && answer->given.number > 0 && truth.number > 1 &&
        answer->given.number % truth.number == 0) {
        fault.kind = FAULT_WRONG_SCORE;
        text_add(
            &fault.story,
            " That is the winning draw, %d, times %lld, where the unmarked numbers add up to %lld.",
            truth.number, answer->given.number / truth.number, truth.score / truth.number);
    }
    if (scoring->board != 0) {
        text_add(&fault.story, " That is the score of board %d, which wins on turn %d.",
                 scoring->board, scoring->turn);
    }
    if (ends_in_a_tie) {
        text_add(&fault.story, " Boards that win on one turn rank by their place in the file.");
    }
    if (was_scored) {
        text_add(&fault.story, " Board %d had been added up on its own turn, for line %s.",
                 truth.board, inquiry_line(inquiry, sum_step).chars);
    }
    return fault;
}

/* Where the sum behind a number was not seen, the number may still be just one board's score. */
static Scoring scoring_by_value(const Inquiry *inquiry, const WrongAnswer *answer, int pass) {
    Reading reading = reading_find(inquiry->game, answer->truth, answer->given.number);
    const BoardVisit *visit = NULL;
    if (reading.kind == READING_SCORE) {
        visit =
            visits_last(&inquiry->seen->visits, pass, reading.board, reading.turn, reading.turn);
    }
    if (!visit || (reading.turn != inquiry_truth(inquiry, reading.board).turn)) {
        return (Scoring){0};
    }
    return (Scoring){.board = reading.board, .pass = pass, .turn = reading.turn};
}

/* The pass that an answer comes from, if its sum is not found: the one that it was printed in,
 * where another follows. Otherwise part 1 is taken to be played first. */
static int likely_pass(const Inquiry *inquiry, const WrongAnswer *answer) {
    int printed_pass = inquiry_event(inquiry, answer->printed_step)->pass;
    if (printed_pass > 0 && printed_pass < inquiry->seen->pass_count) {
        return printed_pass;
    }
    return answer->part == PART_FIRST ? 1 : inquiry->seen->pass_count;
}

Fault account_for(const Inquiry *inquiry, const WrongAnswer *answer) {
    Fault fault;
    if (find_cut_off_draws(inquiry, &fault)) {
        return fault;
    }
    if (inquiry->seen->style == STYLE_UNKNOWN) {
        fault = wrong_answer(inquiry, answer);
        text_add(&fault.story,
                 " The boards and draws were not recognised in its memory, so the kit "
                 "cannot follow this further back.");
        return fault;
    }
    int pass = likely_pass(inquiry, answer);
    Scoring scoring = {0};
    if (answer->given.is_printed) {
        scoring = scoring_find(inquiry, answer->given.number, answer->printed_step);
    }
    if (scoring.board != 0 && find_score_fault(inquiry, &scoring, &fault)) {
        return fault;
    }
    if (scoring.board != 0) {
        pass = scoring.pass;
    } else if (answer->given.is_printed) {
        scoring = scoring_by_value(inquiry, answer, pass);
    }
    if (answer->truth.board == 0) {
        return wrong_answer(inquiry, answer);
    }
    return fault_of_true_winner(inquiry, answer, pass, &scoring);
}
