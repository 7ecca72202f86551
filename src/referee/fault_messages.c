/* The words for the faults that have an event of their own, and for what came of a fault. */
#include "referee/judge.h"

static int number_at(const Judge *judge, const Event *mark) {
    return game_board(judge->game, mark->board - 1)[mark->place];
}

bool verdict_wrong_mark(Judge *judge, int step) {
    const Event *mark = judge_event(judge, step);
    Text *story = judge_accuse(judge, FAULT_WRONG_MARK, judge->turn, mark->board);
    judge->fault->cell = mark->place;
    if (judge->turn > 0) {
        text_add(story, "On turn %d, only cells that hold %d should be marked.", judge->turn,
                 judge->game->draws[judge->turn - 1]);
    } else {
        text_add(story, "Before the first draw, nothing should be marked.");
    }
    text_add(story, " Line %d marked %d on board %d, which has not been drawn.",
             judge_blame(judge, step, step), number_at(judge, mark), mark->board);
    return true;
}

bool verdict_old_state(Judge *judge, int step) {
    const Event *carried = judge_event(judge, step);
    int last = step;
    while (last < judge->end && judge_event(judge, last + 1)->kind == EVENT_CARRIED) {
        last++;
    }
    Text *story = judge_accuse(judge, FAULT_OLD_STATE, 0, carried->board);
    judge->fault->cell = carried->place;
    text_add(story,
             "Pass %d should start with empty boards, but they hold %d mark%s, such as %d "
             "on board %d.",
             judge->pass, last - step + 1, plural(last - step + 1), number_at(judge, carried),
             carried->board);
    int mark = judge->mark_step[(carried->board - 1) * game_area(judge->game) + carried->place];
    int reset = judge->boards[carried->board - 1].reset_step;
    if (reset > mark) {
        text_add(story, " The reset at line %d left it there.", judge_blame(judge, reset, last));
    } else if (mark > 0) {
        text_add(story, " Line %d made that mark on turn %d of pass %d, and no reset has wiped it.",
                 judge_blame(judge, mark, last), judge_event(judge, mark)->turn,
                 judge_event(judge, mark)->pass);
    } else {
        text_add(story,
                 " Line %d reports it, though no step made it: the cell starts out looking "
                 "marked.",
                 judge_blame(judge, step, last));
    }
    return true;
}

bool verdict_wrong_draw(Judge *judge, int step) {
    const Event *event = judge_event(judge, step);
    Text *story = judge_accuse(judge, FAULT_WRONG_DRAW, event->turn, event->board);
    int line = judge_blame(judge, step, step);
    text_add(story, "A pass should take the game's draws one after another.");
    if (event->kind == EVENT_DRAW) {
        text_add(story, " After turn %d, line %d drew %lld as turn %d, which does not follow.",
                 judge->turn, line, event->value, event->turn);
    } else {
        text_add(story, " Line %d acts on turn %d, but the latest draw was that of turn %d.", line,
                 event->turn, judge->turn);
    }
    return true;
}

bool verdict_double_win(Judge *judge, int step) {
    const Event *win = judge_event(judge, step);
    const Event *first = judge_event(judge, judge->boards[win->board - 1].win_step);
    text_add(judge_accuse(judge, FAULT_DOUBLE_WIN, win->turn, win->board),
             "Board %d won on turn %d, and a board should win only once. Nothing kept it out of "
             "play, so line %d counted it again on turn %d.",
             win->board, first->turn, judge_blame(judge, step, step), win->turn);
    return true;
}

/* Whether the cells `stride` apart from `start` are drawn by `turn`, but for any that hold `free`.
 */
static bool looks_full(const Judge *judge, const Event *win, int start, int stride, int free) {
    const int *cells = game_board(judge->game, win->board - 1);
    for (int k = 0; k < judge->game->side; k++) {
        int number = cells[start + k * stride];
        if (number != free && timetable_turn(&judge->table, number) > win->turn) {
            return false;
        }
    }
    return true;
}

/* Names what may have passed for a full row or column. */
static void suspect_lookalike(Judge *judge, const Event *win) {
    int side = judge->game->side;
    bool but_for_zero = false;
    for (int k = 0; k < side; k++) {
        but_for_zero |=
            looks_full(judge, win, k * side, 1, 0) || looks_full(judge, win, k, side, 0);
    }
    if (but_for_zero) {
        text_add(&judge->fault->story, " A row or column lacks only 0: is 0 taken for a mark?");
    } else if (looks_full(judge, win, 0, side + 1, -1) ||
               looks_full(judge, win, side - 1, side - 1, -1)) {
        text_add(&judge->fault->story, " A diagonal is full, but diagonals do not count.");
    } else {
        judge_suspect_old_marks(judge, win->board);
    }
}

static void tell_false_win(Judge *judge, int step) {
    const Event *win = judge_event(judge, step);
    Text *story = judge_accuse(judge, FAULT_FALSE_WIN, win->turn, win->board);
    text_add(story, "On turn %d, board %d has no full row or column, and should not win.",
             win->turn, win->board);
    int test = step;
    do {
        test = judge_find(judge, judge->turn_step, test - 1, EVENT_TEST, win->board);
    } while (test && !judge_event(judge, test)->value);
    if (test) {
        text_add(story, " The test at line %d said that it had one.",
                 judge_blame(judge, test, step));
    } else {
        text_add(story, " Line %d made it a winner all the same.", judge_blame(judge, step, step));
    }
    suspect_lookalike(judge, win);
}

bool verdict_wrong_win(Judge *judge, int step) {
    const Event *win = judge_event(judge, step);
    Winner truth = judge->boards[win->board - 1].truth;
    if (truth.board == 0 || win->turn < truth.turn) {
        tell_false_win(judge, step);
    } else if (win->turn > truth.turn) {
        text_add(judge_accuse(judge, FAULT_LATE_WIN, truth.turn, win->board),
                 "Board %d should win on turn %d, when it first fills a row or column. Line %d "
                 "gave its win to turn %d.",
                 win->board, truth.turn, judge_blame(judge, step, step), win->turn);
    } else {
        const int *cells = game_board(judge->game, win->board - 1);
        text_add(judge_accuse(judge, FAULT_WRONG_SCORE, win->turn, win->board),
                 "Board %d wins on turn %d, and should score its unmarked numbers times the draw: "
                 "%lld x %d = %lld. Line %d gave it %lld.",
                 win->board, win->turn,
                 rules_unmarked_sum(&judge->table, cells, judge->game->side, win->turn),
                 truth.number, truth.score, judge_blame(judge, step, step), win->value);
        judge_suspect_old_marks(judge, win->board);
    }
    return true;
}

bool verdict_win_not_found(Judge *judge, Winner truth) {
    Text *story = judge_accuse(judge, FAULT_MISSED_WIN, truth.turn, truth.board);
    text_add(story, "Board %d should win on turn %d, but pass %d ends without it.", truth.board,
             truth.turn, judge->pass);
    int step = judge->end;
    while (step > judge->start && (judge_event(judge, step)->kind == EVENT_ANSWER ||
                                   judge_event(judge, step)->kind == EVENT_RESET)) {
        step--;
    }
    int latest = judge_event(judge, step)->turn;
    int skip = judge_find(judge, judge->start, step, EVENT_SKIP, truth.board);
    if (skip) {
        text_add(story, " Line %d passed it over.", judge_blame(judge, skip, skip));
    } else if (latest > 0 && latest < truth.turn) {
        text_add(story, " It gets no further than turn %d, at line %d.", latest,
                 judge_blame(judge, step, step));
    } else {
        text_add(story, " Its last step is at line %d.", judge_blame(judge, step, step));
    }
    return true;
}

bool verdict_wrong_answer(Judge *judge, Part part, int step, Winner truth) {
    Text *story = judge_accuse(judge, FAULT_WRONG_ANSWER, truth.turn, truth.board);
    if (truth.board == 0) {
        text_add(story, "No board wins, so part %d should have no answer.", part);
    } else {
        text_add(story, "The answer to part %d should be %lld: board %d wins %s, on turn %d.", part,
                 truth.score, truth.board, part == PART_FIRST ? "first" : "last", truth.turn);
    }
    if (step == 0) {
        judge_blame(judge, judge->end, judge->end);
        text_add(story, " The run ends without giving one.");
        return true;
    }
    Winner given = event_winner(judge_event(judge, step), judge->game);
    text_add(story, " Line %d answered ", judge_blame(judge, step, step));
    if (given.board == 0) {
        text_add(story, "that no board won.");
    } else {
        text_add(story, "%lld, for board %d on turn %d.", given.score, given.board, given.turn);
    }
    if (given.turn == truth.turn && given.board != truth.board && given.board != 0) {
        text_add(story, " Boards that win on one turn rank by their place in the file.");
    }
    return true;
}

bool verdict_halt(Judge *judge) {
    const Event *event = judge_event(judge, judge->end);
    const char *note = judge->recording->note;
    Halt halt = (Halt)event->value;
    bool endless = halt == HALT_DRAWS || halt == HALT_EVENTS || halt == HALT_TIME;
    Text *story = judge_accuse(judge, endless ? FAULT_NEVER_ENDS : FAULT_CUT_SHORT, event->turn, 0);
    int line = judge_blame(judge, judge->end, judge->end);
    if (halt == HALT_DRAWS) {
        text_add(story, "The solver should stop when the draws run out, after turn %d.",
                 judge->game->draw_count);
    } else {
        text_add(story, "The solver should play to its end, and return.");
    }
    text_add(story, " Instead it %s", halt_reason(halt));
    if (line > 0) {
        text_add(story, ", at line %d", line);
    }
    text_add(story, "%s%s.", note ? ": " : "", note ? note : "");
    if (endless && halt != HALT_DRAWS) {
        text_add(story, " Look for a loop that never moves on.");
    }
    return true;
}

/* Adds how the answer to a part compares with the true one, and returns whether it is right. */
static bool add_part(const Judge *judge, Part part, Text *text) {
    Winner given = state_answer(&judge->state, part);
    Winner truth = judge_true_answer(judge, part);
    if (judge->state.answer_step[part] == 0) {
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

void verdict_effect(Judge *judge) {
    Text *effect = &judge->fault->effect;
    state_seek(&judge->state, judge->recording->count);
    text_set(effect, "Part ");
    bool first_is_right = add_part(judge, PART_FIRST, effect);
    text_add(effect, ", and part ");
    bool last_is_right = add_part(judge, PART_LAST, effect);
    text_add(effect, ".");
    if (first_is_right && last_is_right) {
        text_add(effect, " On this game, the answers hide the fault.");
    }
}
