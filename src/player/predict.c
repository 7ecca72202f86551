#include "player/predict.h"

/* "Does it win?" is asked when some win is this few steps ahead. It is then seldom asked, and the
 * answer is often no, as the win may be another board's. */
enum { SUSPENSE_STEPS = 16 };

/* After a removal: who comes next? */
static bool ask_next_board(const Event *now, const Event *next, Question *question) {
    bool list_changed = now->kind == EVENT_REMOVE || now->kind == EVENT_INDEX;
    bool ends_turn = next->kind == EVENT_DRAW || next->kind == EVENT_BREAK;
    if (!list_changed || (next->kind != EVENT_VISIT && !ends_turn)) {
        return false;
    }
    text_set(&question->question, "Which board is visited next on this turn?");
    if (next->kind == EVENT_VISIT) {
        text_set(&question->answer, "Board %d, in slot %d.", next->board, next->index);
    } else {
        text_set(&question->answer, "None: %s.",
                 next->kind == EVENT_BREAK ? "a break ends the loop" : "the turn is over");
    }
    return true;
}

/* As a later pass starts: what is on the boards? */
static bool ask_old_marks(const Event *now, const Event *end, Question *question) {
    if (now->kind != EVENT_PASS || now->pass < 2) {
        return false;
    }
    int count = 0;
    while (now + count + 1 < end && now[count + 1].kind == EVENT_CARRIED) {
        count++;
    }
    text_set(&question->question, "Are the boards empty as pass %d starts?", now->pass);
    if (count == 0) {
        text_set(&question->answer, "Yes: the solver reports no marks.");
    } else {
        text_set(&question->answer, "No: they still hold %d mark%s.", count, plural(count));
    }
    return true;
}

/* Before a freshly marked board is tested: does it win? */
static bool ask_win(const Event *now, const Event *end, Question *question) {
    const Event *next = now + 1;
    bool same_board = now->board == next->board;
    bool follows_mark = now->kind == EVENT_MARK && same_board;
    bool first_mask = next->has_bits && !(now->kind == EVENT_TEST && same_board);
    if (next->kind != EVENT_TEST || (!follows_mark && !first_mask)) {
        return false;
    }
    const Event *win = next;
    while (win < end && win - now <= SUSPENSE_STEPS && win->kind != EVENT_WIN) {
        win++;
    }
    if (win == end || win->kind != EVENT_WIN) {
        return false;
    }
    text_set(&question->question, "Does board %d win now?", next->board);
    if (win->board == next->board && win->turn == next->turn) {
        text_set(&question->answer, "Yes, with a score of %lld.", win->value);
    } else {
        text_set(&question->answer, "No, not yet.");
    }
    return true;
}

bool predict_question(const Recording *recording, int step, Question *question) {
    if (step < 1 || step >= recording->count) {
        return false;
    }
    Question unwanted;
    question = question ? question : &unwanted;
    const Event *now = &recording->events[step - 1];
    const Event *end = recording->events + recording->count;
    return ask_next_board(now, now + 1, question) || ask_old_marks(now, end, question) ||
           ask_win(now, end, question);
}

int predict_stop(const Recording *recording, int from, int to) {
    for (int step = from + 1; step < to; step++) {
        if (predict_question(recording, step, NULL)) {
            return step;
        }
    }
    return to;
}
