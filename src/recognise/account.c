/* There are two ends to start from. The printed number leads to the board that was scored: if that
 * score is wrong in itself, the fault lies with that board. If it is an honest score of the wrong
 * board, or leads nowhere, the fault lies with the board that should have been the answer. */
#include "recognise/account.h"

#include "base/minmax.h"
#include "game/readings.h"
#include "recognise/board_faults.h"
#include "recognise/branches.h"
#include "recognise/jumps.h"
#include "recognise/loop_range.h"
#include "recognise/mark_writes.h"
#include "recognise/misreading.h"
#include "recognise/scored_board.h"
#include "recognise/wrong_score.h"
#include "recognise/zeros.h"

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
    const BoardVisit *own = visits_last(&seen->visits, pass, truth.board, 1, last_turn);
    if (own && seen->style == STYLE_COMPARES) {
        Fault flag = fault;
        flag.turn = own->turn + 1;
        if (find_early_flag(inquiry, own, &flag)) {
            return flag;
        }
    }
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

/* The turn on which the board that wins last is left as the only one in play, or 0. */
static int turn_left_alone(const Inquiry *inquiry, Winner last) {
    int turn = 0;
    for (int board = 1; board <= inquiry->game->board_count; board++) {
        if (board != last.board) {
            turn = max_int(turn, inquiry_truth(inquiry, board).turn);
        }
    }
    return turn;
}

/* The board that should be the answer has the index 0 or the score 0, which was taken for none. */
static bool find_zero_taken_for_none(const Inquiry *inquiry, const WrongAnswer *answer, int pass,
                                     Fault *fault) {
    Winner truth = answer->truth;
    if (truth.board != 1 && truth.score != 0) {
        return false;
    }
    *fault = wrong_answer(inquiry, answer);
    fault->kind = FAULT_MISSED_WIN;
    fault->pass = pass;
    bool found = blame_zero_for_none(inquiry, pass, truth.turn, fault);
    if (!found && answer->part == PART_LAST && truth.board == 1) {
        found = blame_zero_for_none(inquiry, pass, turn_left_alone(inquiry, truth), fault);
    }
    if (found && truth.score != 0) {
        text_add(&fault->story, " But 0 is the index of board 1.");
    }
    return found;
}

/* The board that should be the answer got its winning marks. `scoring` may be none. */
static Fault fault_after_the_marks(const Inquiry *inquiry, const WrongAnswer *answer, int pass,
                                   const Scoring *scoring) {
    Winner truth = answer->truth;
    long long number = answer->given.number;
    int turn = 0;
    bool sums_every_turn =
        scoring_first_sum(inquiry, pass, truth.board, 1, truth.turn - 1, &turn) != 0;
    bool was_scored = !sums_every_turn && scoring_first_sum(inquiry, pass, truth.board, truth.turn,
                                                            truth.turn, &turn) != 0;
    bool is_tied = scoring->board != 0 && scoring->turn == truth.turn;
    bool is_played_on =
        visits_first(&inquiry->seen->visits, pass, truth.board, truth.turn + 1, NEVER) != NULL;
    bool has_the_draw =
        scoring->board == 0 && number > 0 && truth.number > 1 && number % truth.number == 0;
    /* A program that stops playing a board at its win has noticed it, unless the draws end there.
     */
    bool draws_end = truth.turn == inquiry->game->draw_count && inquiry->seen->style != STYLE_TIMES;
    if (!was_scored && !has_the_draw && (is_played_on || draws_end || is_tied)) {
        Fault fault = unnoticed_win(inquiry, pass, truth, FAULT_MISSED_WIN);
        if (fault.kind == FAULT_MISSED_WIN) {
            text_add(&fault.story,
                     " Its score, %lld, is the answer, but your program did not give it.",
                     truth.score);
        }
        if (!is_tied || fault.blamed) {
            return fault;
        }
    }
    Fault fault = wrong_answer(inquiry, answer);
    if (has_the_draw) {
        fault.kind = FAULT_WRONG_SCORE;
        text_add(
            &fault.story,
            " That is the winning draw, %d, times %lld, where the unmarked numbers add up to %lld.",
            truth.number, number / truth.number, truth.score / truth.number);
        if (blame_overwritten_sum(inquiry, pass, truth, number / truth.number, &fault)) {
            return fault;
        }
    } else if (scoring->board != 0) {
        text_add(&fault.story, " That is the score of board %d, which wins on turn %d.",
                 scoring->board, scoring->turn);
    }
    if (is_tied) {
        text_add(&fault.story, " Boards that win on one turn rank by their place in the file.");
    } else if (was_scored) {
        text_add(&fault.story,
                 " Your program did add up board %d on that turn, so look at how the score is kept "
                 "until it is printed.",
                 truth.board);
    }
    return fault;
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
    /* A search for the first winner may leave the loop as soon as it has one. */
    bool ends_in_a_tie =
        answer->part == PART_FIRST && scoring->board != 0 && scoring->turn == truth.turn;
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
    if (scoring->board == 0 && seen->style == STYLE_COMPARES &&
        find_idle_pass(inquiry, truth.board, &fault)) {
        return fault;
    }
    if (find_zero_taken_for_none(inquiry, answer, pass, &fault)) {
        return fault;
    }
    return fault_after_the_marks(inquiry, answer, pass, scoring);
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
    if (answer->part == PART_FIRST) {
        return 1;
    }
    return inquiry->seen->pass_count;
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
    if (find_inverted_marking(inquiry, &fault)) {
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
