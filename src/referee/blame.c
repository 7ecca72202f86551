/* A missed mark or win leaves no event of its own. This file finds the one that caused it. Each
 * function tries one explanation: if it fits, it names the step and adds its sentence. */
#include "referee/judge.h"
#include "replay/narrate.h"

/* The board was taken out of play before its time. */
static bool blame_early_exit(Judge *judge, int board, int end) {
    Text *story = &judge->fault->story;
    int removal = judge_find(judge, judge->start, judge->turn_step, EVENT_REMOVE, board);
    int skip = judge_find(judge, judge->turn_step, end, EVENT_SKIP, board);
    int flag = judge_find(judge, 1, skip, EVENT_FLAG, board);
    if (removal) {
        text_add(story, " Line %d had removed it from the list on turn %d, before it had won.",
                 judge_blame(judge, removal, end), judge_event(judge, removal)->turn);
    } else if (flag > judge->boards[board - 1].reset_step && judge_event(judge, flag)->value) {
        text_add(story, " It was passed over, as line %d had flagged it on turn %d of pass %d.",
                 judge_blame(judge, flag, skip), judge_event(judge, flag)->turn,
                 judge_event(judge, flag)->pass);
    } else if (skip) {
        text_add(story, " Line %d passed it over, though it had not won yet.",
                 judge_blame(judge, skip, skip));
    }
    return removal || skip;
}

/* The first step after `step` that moves the loop, or 0 if the turn ends first. */
static int next_move(const Judge *judge, int step, int end) {
    while (++step <= end) {
        EventKind kind = judge_event(judge, step)->kind;
        if (kind == EVENT_VISIT || kind == EVENT_INDEX || kind == EVENT_BREAK) {
            return step;
        }
    }
    return 0;
}

/* A removal after step `from` put the board in the slot that the index was about to leave. */
static bool blame_slide(Judge *judge, int board, int from, int end) {
    State *state = &judge->state;
    for (int step = from; step <= end; step++) {
        const Event *removal = judge_event(judge, step);
        if (removal->kind != EVENT_REMOVE) {
            continue;
        }
        state_seek(state, step);
        int slot = removal->index;
        int move = next_move(judge, step, end);
        bool moves_on = move == 0 || (judge_event(judge, move)->kind == EVENT_VISIT &&
                                      judge_event(judge, move)->index > slot);
        if (moves_on && slot >= 0 && slot < state->slot_count && state->slots[slot] == board) {
            text_add(&judge->fault->story,
                     " Board %d was removed from slot %d at line %d, so board %d %s into slot %d "
                     "while %s moved on to %d.",
                     removal->board, slot, judge_blame(judge, step, move ? move : step), board,
                     removal->value ? "moved from the end" : "slid", slot, state->index_name,
                     move ? judge_event(judge, move)->index : slot + 1);
            return true;
        }
    }
    return false;
}

/* A break after step `from` left the loop. */
static bool blame_break(Judge *judge, int board, int from, int end) {
    int step = judge_find(judge, from, end, EVENT_BREAK, 0);
    if (step == 0) {
        return false;
    }
    state_seek(&judge->state, step);
    Text *story = &judge->fault->story;
    text_add(story, " The break at line %d left the loop", judge_blame(judge, step, step));
    if (judge->state.board != 0) {
        text_add(story, " after board %d,", judge->state.board);
    }
    text_add(story, " before it came to board %d.", board);
    return true;
}

/* The loop went by the board, or never got to it, after step `from`. */
static bool blame_loop(Judge *judge, int board, int from, int end) {
    return blame_early_exit(judge, board, end) || blame_slide(judge, board, from, end) ||
           blame_break(judge, board, from, end);
}

static void blame_draw(Judge *judge, int end) {
    text_add(&judge->fault->story, " Nothing came to this board after the draw at line %d.",
             judge_blame(judge, judge->turn_step, end));
}

bool blame_missed_mark(Judge *judge, int place, int end) {
    int board = place / game_area(judge->game) + 1;
    int number = judge->game->cells[place];
    int visit = judge_find(judge, judge->turn_step, end, EVENT_VISIT, board);
    int mark = judge_find(judge, judge->turn_step, end, EVENT_MARK, board);
    Text *story = judge_accuse(judge, FAULT_MISSED_MARK, judge->turn, board);
    judge->fault->cell = place % game_area(judge->game);
    text_add(story, "On turn %d, board %d should have marked the number %d, but %s.", judge->turn,
             board, number, visit || mark ? "did not" : "was never visited");
    if (mark && game_board(judge->game, board - 1)[judge_event(judge, mark)->place] == number) {
        text_add(story, " The number stands on it more than once, and line %d left one out.",
                 judge_blame(judge, mark, mark));
    } else if (visit == 0) {
        if (!blame_loop(judge, board, judge->turn_step, end)) {
            blame_draw(judge, end);
        }
    } else if (!blame_early_exit(judge, board, end)) {
        text_add(story, " Line %d visited the board, and no mark followed in row %d, column %d.",
                 judge_blame(judge, visit, visit), judge->fault->cell / judge->game->side,
                 judge->fault->cell % judge->game->side);
        judge_suspect_old_marks(judge, board);
    }
    return true;
}

static void blame_test(Judge *judge, int step) {
    const Event *test = judge_event(judge, step);
    Text *story = &judge->fault->story;
    text_add(story, " The test at line %d ", judge_blame(judge, step, step));
    if (test->value) {
        text_add(story, "saw that, but no win followed.");
    } else if (test->place == NO_PLACE) {
        text_add(story, "found nothing full.");
    } else {
        text_add(story, "was the board's last, and found ");
        narrate_lane(judge->game->side, test->place, story);
        text_add(story, " not full.");
    }
}

/* The test of a board on this turn that passed, or else its last, or 0. */
static int telling_test(const Judge *judge, int board, int end) {
    int last = judge_find(judge, judge->turn_step, end, EVENT_TEST, board);
    int step = last;
    while (step && !judge_event(judge, step)->value) {
        step = judge_find(judge, judge->turn_step, step - 1, EVENT_TEST, board);
    }
    return step ? step : last;
}

bool blame_missed_win(Judge *judge, Winner truth, int end) {
    int board = truth.board;
    int win_step = judge->boards[board - 1].win_step;
    bool is_late = win_step >= judge->start;
    Text *story =
        judge_accuse(judge, is_late ? FAULT_LATE_WIN : FAULT_MISSED_WIN, truth.turn, board);
    int lane = 0;
    while (rules_lane_turn(&judge->table, game_board(judge->game, board - 1), judge->game->side,
                           lane) != truth.turn) {
        lane++;
    }
    text_add(story, "On turn %d, board %d fills ", truth.turn, board);
    narrate_lane(judge->game->side, lane, story);
    if (is_late) {
        text_add(story, " and should win, but its win is given to turn %d.",
                 judge_event(judge, win_step)->turn);
    } else {
        text_add(story, " and should win, but it never does.");
    }
    int test = telling_test(judge, board, end);
    int visit = judge_find(judge, judge->turn_step, end, EVENT_VISIT, board);
    int mark = judge_find(judge, judge->turn_step, end, EVENT_MARK, board);
    if (test) {
        blame_test(judge, test);
    } else if (!blame_loop(judge, board, visit ? visit : judge->turn_step, end)) {
        /* The mark is there, or a missed mark would have come first. */
        text_add(story, " No test of the board followed the mark at line %d.",
                 judge_blame(judge, mark ? mark : judge->turn_step, end));
    }
    return true;
}
