/* The list of boards in play is a model: it starts in the file's order and follows the removals
 * that the solver reports. A solver may keep its list otherwise, so a slot is only spoken of where
 * the model agrees with the solver's latest visit. */
#include "referee/blame.h"

#include "base/minmax.h"

bool blame_early_exit(const Judge *judge, Fault *fault) {
    const int *latest = judge_board(judge, fault->board)->latest;
    int removal = latest[EVENT_REMOVE];
    int flag = latest[EVENT_FLAG];
    int skip = latest[EVENT_SKIP];
    if (removal >= judge->start && removal < judge->turn_step) {
        int line = judge_blame(judge, fault, removal, judge->step);
        text_add(&fault->story,
                 " Line %d had removed it from the list on turn %d, before it had won.", line,
                 judge_event(judge, removal)->turn);
        return true;
    }
    if (skip < judge->turn_step) {
        return false;
    }
    bool is_flagged = flag > latest[EVENT_RESET] && flag < skip && judge_event(judge, flag)->value;
    if (is_flagged && flag >= judge->start) {
        int line = judge_blame(judge, fault, flag, skip);
        text_add(&fault->story, " It was passed over, and line %d had flagged it on turn %d.", line,
                 judge_event(judge, flag)->turn);
        return true;
    }
    int line = judge_show(judge, fault, skip, skip);
    text_add(&fault->story, " Line %d passed it over, though it had not won yet.", line);
    if (is_flagged) {
        text_add(&fault->story,
                 " Line %d had flagged it in pass %d, and no reset was reported since.",
                 judge_event(judge, flag)->line, judge_event(judge, flag)->pass);
    }
    return true;
}

/* The board in a slot of the model, or 0. */
static int board_in_slot(const State *state, long long slot) {
    if (slot < 0 || slot >= state->slot_count) {
        return 0;
    }
    return state->slots[slot];
}

/* Notes the boards in the slots that the loop will now leave out: the index was at `before`, and
 * the move at `step` has put it further on. */
static void note_jump(Judge *judge, int step, int before, bool slot_was_refilled) {
    long long after = judge_event(judge, step)->index;
    long long low = before + 1LL;
    if (slot_was_refilled) {
        low = before;
    }
    long long high = after;
    if (judge->pass.backwards) {
        low = after;
        high = before - 1LL;
    }
    if (low < 0) {
        low = 0;
    }
    for (long long slot = low; slot <= high && slot < judge->state.slot_count; slot++) {
        judge_board(judge, judge->state.slots[slot])->jump_step = step;
    }
}

/* Works out, once for each turn that needs it, which boards its removals and moves of the index
 * have put behind the loop. */
static void scan_moves(Judge *judge) {
    State *state = &judge->state;
    const Event *visit = NULL;
    bool removed = false;
    for (int step = max_int(judge->turn_step, judge->scanned_step + 1); step <= judge->step;
         step++) {
        const Event *event = judge_event(judge, step);
        if (event->kind == EVENT_VISIT) {
            visit = event;
            removed = false;
        } else if (event->kind == EVENT_REMOVE) {
            state_seek(state, step - 1);
            removed = board_in_slot(state, event->index) == event->board;
            state_seek(state, step);
            int newcomer = board_in_slot(state, event->index);
            if (removed && newcomer != 0 && !judge->pass.backwards) {
                judge_board(judge, newcomer)->slide_step = step;
            }
        } else if (event->kind == EVENT_INDEX && visit && event->index != visit->index) {
            state_seek(state, step);
            if (removed || board_in_slot(state, visit->index) == visit->board) {
                note_jump(judge, step, visit->index, removed);
            }
        }
    }
    judge->scanned_step = judge->step;
}

/* The first step after `step` that moves the loop, or 0 if none does before the walk's step. */
static int next_move(const Judge *judge, int step) {
    for (int next = step + 1; next <= judge->step; next++) {
        EventKind kind = judge_event(judge, next)->kind;
        if (kind == EVENT_VISIT || kind == EVENT_INDEX || kind == EVENT_BREAK) {
            return next;
        }
    }
    return 0;
}

static bool blame_jump(const Judge *judge, Fault *fault, int from) {
    int step = judge_board(judge, fault->board)->jump_step;
    if (step < from) {
        return false;
    }
    int move = next_move(judge, step);
    if (move != 0 && judge_event(judge, move)->kind != EVENT_VISIT) {
        return false;
    }
    int index = judge_event(judge, step)->index;
    if (move != 0 && judge_event(judge, move)->index == index) {
        return false; /* The loop does not add a step of its own, so this move was that step. */
    }
    int line = judge_blame(judge, fault, step, move != 0 ? move : step);
    text_add(&fault->story, " Line %d moved %s to %d, so the loop jumped over board %d.", line,
             judge->state.index_name, index, fault->board);
    return true;
}

static bool blame_slide(const Judge *judge, Fault *fault, int from) {
    int step = judge_board(judge, fault->board)->slide_step;
    if (step < from) {
        return false;
    }
    const Event *removal = judge_event(judge, step);
    int slot = removal->index;
    int move = next_move(judge, step);
    const Event *visit = NULL;
    if (move != 0) {
        visit = judge_event(judge, move);
    }
    if (visit && (visit->kind != EVENT_VISIT || visit->index <= slot)) {
        return false;
    }
    /* With no later visit, the loop may have run out, or may have been left by an unreported break.
     * It counts as the former only in a pass that is seen to move on after another removal. */
    if (!visit && !judge->pass.removal_skips) {
        return false;
    }
    int line = judge_blame(judge, fault, step, visit ? move : step);
    text_add(&fault->story,
             " Board %d was removed from slot %d at line %d, so board %d %s into slot %d",
             removal->board, slot, line, fault->board,
             removal->value ? "moved from the end" : "slid", slot);
    if (visit) {
        text_add(&fault->story, " while %s moved on to %d.", judge->state.index_name, visit->index);
    } else {
        text_add(&fault->story, ", and the loop did not visit that slot again.");
    }
    return true;
}

/* Whether the loop had yet to come to a board when it was left at the latest break. */
static bool lay_ahead(const Judge *judge, int board, int current) {
    const BoardNotes *notes = judge_board(judge, board);
    if (notes->slide_step >= judge->turn_step) {
        return true;
    }
    /* A board that an earlier turn visited stands in the list, wherever that may be. */
    if (notes->latest[EVENT_VISIT] >= judge->start) {
        return true;
    }
    if (judge->pass.backwards) {
        return board < current;
    }
    return board > current;
}

static bool blame_break(const Judge *judge, Fault *fault, int from) {
    int step = judge->break_step;
    if (step < from || step < judge->visit_step || step < judge->turn_step + 1) {
        return false;
    }
    int current = 0;
    for (int before = step - 1; before > judge->turn_step && current == 0; before--) {
        current = judge_event(judge, before)->board;
    }
    if (current == fault->board || (current != 0 && !lay_ahead(judge, fault->board, current))) {
        return false;
    }
    int line = judge_blame(judge, fault, step, step);
    text_add(&fault->story, " The break at line %d left the loop", line);
    if (current != 0) {
        text_add(&fault->story, " after board %d,", current);
    }
    text_add(&fault->story, " before it came to board %d.", fault->board);
    return true;
}

bool blame_loop(Judge *judge, Fault *fault, int from) {
    scan_moves(judge);
    if (blame_jump(judge, fault, from)) {
        return true;
    }
    if (blame_slide(judge, fault, from)) {
        return true;
    }
    return blame_break(judge, fault, from);
}
