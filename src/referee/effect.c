#include "referee/effect.h"

/* The pass that reported the win which the answer to a part repeats, or else the answer's own. */
static int pass_of_answer(const Judge *judge, Part part) {
    int answer_step = judge->answer_step[part];
    if (answer_step == 0) {
        return judge->pass.number;
    }
    const Event *answer = judge_event(judge, answer_step);
    for (int step = answer_step - 1; step >= 1; step--) {
        const Event *win = judge_event(judge, step);
        if (win->kind == EVENT_WIN && win->board == answer->board && win->turn == answer->turn &&
            win->value == answer->value) {
            return win->pass;
        }
    }
    return answer->pass;
}

/* Whether a cell lies on a lane that is really full before `turn`. */
static bool holds_up_a_win(const Judge *judge, int board, int cell, int turn) {
    int side = judge->game->side;
    const int *cells = game_board(judge->game, board - 1);
    return rules_lane_turn(&judge->table, cells, side, cell / side) < turn ||
           rules_lane_turn(&judge->table, cells, side, side + cell % side) < turn;
}

/* The fault that tells most about a board whose win came on `turn`, or never: the first that held
 * the win up, or else its first. Pass 0 stands for any. Gives -1 if the board has none. */
static int fault_of_board(const Judge *judge, int board, int pass, int turn) {
    int first = -1;
    for (int k = 0; k < judge->findings->count; k++) {
        const Fault *fault = &judge->findings->faults[k];
        if (fault->board != board || (pass != 0 && fault->pass != pass) ||
            fault->kind == FAULT_WRONG_ANSWER) {
            continue;
        }
        if (fault->kind == FAULT_MISSED_MARK && holds_up_a_win(judge, board, fault->cell, turn)) {
            return k;
        }
        if (first < 0) {
            first = k;
        }
    }
    return first;
}

static int fault_of_kind(const Judge *judge, FaultKind kind, int pass) {
    for (int k = 0; k < judge->findings->count; k++) {
        if (judge->findings->faults[k].kind == kind && judge->findings->faults[k].pass == pass) {
            return k;
        }
    }
    return -1;
}

int effect_find_maker(const Judge *judge, Part part) {
    Winner given = judge_given_answer(judge, part);
    Winner truth = judge_true_answer(judge, part);
    int pass = pass_of_answer(judge, part);
    int maker = fault_of_kind(judge, FAULT_OLD_STATE, pass);
    if (maker < 0 && given.board != 0) {
        Winner own = judge_board(judge, given.board)->truth;
        if (given.turn != own.turn || given.score != own.score) {
            maker = fault_of_board(judge, given.board, pass, given.turn);
        }
    }
    if (maker < 0 && truth.board != 0) {
        maker = fault_of_board(judge, truth.board, pass, NEVER);
    }
    if (maker < 0 && truth.board != 0) {
        maker = fault_of_board(judge, truth.board, 0, NEVER);
    }
    return maker;
}

/* Adds how the answer to a part compares with the true one. Returns whether the number is right. */
static bool compare_part(const Judge *judge, Part part, Text *text) {
    Winner given = judge_given_answer(judge, part);
    Winner truth = judge_true_answer(judge, part);
    if (judge->answer_step[part] == 0) {
        text_add(text, "%d is never answered", part);
    } else if (given.board == 0 && truth.board == 0) {
        text_add(text, "%d rightly finds no winner", part);
        return true;
    } else if (given.board == 0) {
        text_add(text, "%d finds no winner instead of %lld", part, truth.score);
    } else if (truth.board == 0) {
        text_add(text, "%d is %lld though no board wins", part, given.score);
    } else if (given.score != truth.score) {
        text_add(text, "%d is %lld instead of %lld", part, given.score, truth.score);
    } else {
        text_add(text, "%d is still right at %lld", part, given.score);
        return true;
    }
    return false;
}

/* The fault that made a part wrong, which may be the wrong answer itself; or -1. */
static int maker_or_answer(const Judge *judge, Part part) {
    int maker = effect_find_maker(judge, part);
    for (int k = 0; k < judge->findings->count && maker < 0; k++) {
        const Fault *fault = &judge->findings->faults[k];
        if (fault->kind == FAULT_WRONG_ANSWER && fault->step == judge->answer_step[part]) {
            maker = k;
        }
    }
    return maker;
}

/* Leads on from the first fault to the later one at index `maker`, which made a part wrong. */
static void lead_on(const Judge *judge, Part part, int maker, Text *text) {
    const Fault *fault = &judge->findings->faults[maker];
    Winner given = judge_given_answer(judge, part);
    text_add(text, " Part %d comes from fault %d, at step %d", part, maker + 1, fault->step);
    if (fault->kind == FAULT_MISSED_MARK && fault->board == given.board) {
        text_add(text, ": %lld is the score of board %d, which lost a mark on turn %d.",
                 given.score, fault->board, fault->turn);
    } else if (fault->kind == FAULT_MISSED_MARK) {
        text_add(text, ": board %d should have won %s, and lost a mark on turn %d.", fault->board,
                 part == PART_FIRST ? "first" : "last", fault->turn);
    } else if (fault->board != 0 && fault->turn != 0) {
        text_add(text, ": the %s of board %d on turn %d.", fault_kind_name(fault->kind),
                 fault->board, fault->turn);
    } else {
        text_add(text, ".");
    }
}

void effect_describe(const Judge *judge) {
    Findings *findings = judge->findings;
    Text answers = {0};
    text_add(&answers, "Part ");
    bool first_is_right = compare_part(judge, PART_FIRST, &answers);
    text_add(&answers, ", and part ");
    bool last_is_right = compare_part(judge, PART_LAST, &answers);
    text_add(&answers, ".");
    int total = findings->count + findings->unlisted;
    if (first_is_right && last_is_right) {
        text_add(&answers, " On this game, the answers hide the fault%s.", plural(total));
    }
    for (int k = 0; k < findings->count; k++) {
        findings->faults[k].effect = answers;
    }

    Text *effect = &findings->faults[0].effect;
    if (total > 1) {
        text_add(effect, " The run has %d faults.", total);
    }
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        if (!judge->is_wrong[part] || judge->answer_step[part] == 0) {
            continue;
        }
        int maker = maker_or_answer(judge, part);
        if (maker < 0) {
            continue;
        }
        if (total > 1) {
            text_add(&findings->faults[maker].effect, " This fault made part %d wrong.", part);
        }
        if (maker > 0) {
            lead_on(judge, part, maker, effect);
        }
        if (findings->produced_by == 0) {
            findings->produced_by = maker;
        }
    }
}
