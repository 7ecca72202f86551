/* A report shows where a fault is, and seldom why: a test that says "full" may be a right test of
 * wrong marks. So these faults are shown and not blamed, but for the two that say otherwise. */
#include "referee/fault_messages.h"

#include "referee/lanes.h"

static int number_at(const Judge *judge, const Event *mark) {
    return game_board(judge->game, mark->board - 1)[mark->place];
}

static int show_here(const Judge *judge, Fault *fault) {
    return judge_show(judge, fault, judge->step, judge->step);
}

void add_wrong_mark(Judge *judge) {
    const Event *mark = judge_event(judge, judge->step);
    Fault fault = judge_fault(judge, FAULT_WRONG_MARK, judge->turn, mark->board);
    fault.cell = mark->place;
    if (judge->turn > 0) {
        text_add(&fault.story, "On turn %d, only cells that hold %d should be marked.", judge->turn,
                 judge->game->draws[judge->turn - 1]);
    } else {
        text_add(&fault.story, "Before the first draw, nothing should be marked.");
    }
    text_add(&fault.story, " Line %d marked %d on board %d, which has not been drawn.",
             show_here(judge, &fault), number_at(judge, mark), mark->board);
    judge_add(judge, &fault);
}

void add_old_state(Judge *judge) {
    const Event *carried = judge_event(judge, judge->step);
    int last = judge->step;
    while (last < judge->end && judge_event(judge, last + 1)->kind == EVENT_CARRIED) {
        last++;
    }
    int count = last - judge->step + 1;
    Fault fault = judge_fault(judge, FAULT_OLD_STATE, 0, carried->board);
    fault.cell = carried->place;
    text_add(&fault.story,
             "Pass %d should start with empty boards, but they hold %d mark%s, such as %d on board "
             "%d.",
             judge->pass.number, count, plural(count), number_at(judge, carried), carried->board);
    int mark = judge->cells[judge_cell_index(judge, carried->board, carried->place)].old_mark_step;
    int reset = judge_board(judge, carried->board)->latest[EVENT_RESET];
    if (reset > mark) {
        /* The mark is seen to be there after this reset, so the reset is to blame. */
        text_add(&fault.story, " The reset at line %d left it there.",
                 judge_blame(judge, &fault, reset, last));
    } else if (mark > 0) {
        text_add(&fault.story,
                 " Line %d made that mark on turn %d of pass %d, and no reset has wiped it.",
                 judge_show(judge, &fault, mark, last), judge_event(judge, mark)->turn,
                 judge_event(judge, mark)->pass);
    } else {
        text_add(&fault.story, " Line %d reports it, though no step was reported to make it.",
                 judge_show(judge, &fault, judge->step, last));
    }
    judge_add(judge, &fault);
}

void add_wrong_draw(Judge *judge) {
    const Event *event = judge_event(judge, judge->step);
    Fault fault = judge_fault(judge, FAULT_WRONG_DRAW, event->turn, event->board);
    int line = show_here(judge, &fault);
    text_add(&fault.story, "A pass should take the game's draws one after another.");
    if (event->kind == EVENT_DRAW) {
        text_add(&fault.story,
                 " After turn %d, line %d drew %lld as turn %d, which does not follow.",
                 judge->turn, line, event->value, event->turn);
    } else {
        text_add(&fault.story, " Line %d acts on turn %d, but the latest draw was that of turn %d.",
                 line, event->turn, judge->turn);
    }
    judge_add(judge, &fault);
}

void add_double_win(Judge *judge) {
    const Event *win = judge_event(judge, judge->step);
    Fault fault = judge_fault(judge, FAULT_DOUBLE_WIN, win->turn, win->board);
    text_add(&fault.story,
             "Board %d won on turn %d, and a board should win only once. Line %d counted it again "
             "on turn %d.",
             win->board, judge_reported_win(judge, win->board)->turn, show_here(judge, &fault),
             win->turn);
    judge_add(judge, &fault);
}

/* Asks whether the marks that an earlier pass made on the fault's board are still there. */
static void ask_about_reset(const Judge *judge, Fault *fault, int old_mark) {
    int reset = judge_board(judge, fault->board)->latest[EVENT_RESET];
    if (reset > old_mark) {
        text_add(&fault->story, " Did the reset at line %d wipe the whole board?",
                 judge_event(judge, reset)->line);
    } else {
        text_add(&fault->story, " No reset was reported since: are its marks still there?");
    }
}

void tell_of_old_mark(const Judge *judge, Fault *fault) {
    int old_mark = judge->cells[judge_cell_index(judge, fault->board, fault->cell)].old_mark_step;
    if (old_mark != 0) {
        text_add(&fault->story, " Pass %d had marked that cell.",
                 judge_event(judge, old_mark)->pass);
        ask_about_reset(judge, fault, old_mark);
    }
}

/* If the marks of earlier passes would fill a lane of the board by `turn`, the step of one such
 * mark; or else 0. */
static int old_mark_that_fills(const Judge *judge, int board, int turn) {
    int side = judge->game->side;
    for (int lane = 0; lane < 2 * side; lane++) {
        int old_mark = 0;
        int filled = 0;
        for (int k = 0; k < side; k++) {
            int cell = lane_cell(side, lane, k);
            int step = judge->cells[judge_cell_index(judge, board, cell)].old_mark_step;
            if (judge_turn_due(judge, board, cell) <= turn) {
                filled++;
            } else if (step != 0) {
                filled++;
                old_mark = step;
            }
        }
        if (filled == side) {
            return old_mark;
        }
    }
    return 0;
}

static void tell_false_win(const Judge *judge, Fault *fault) {
    text_add(&fault->story, "On turn %d, board %d has no full row or column, and should not win.",
             fault->turn, fault->board);
    int test = judge_board(judge, fault->board)->passed_test_step;
    if (test >= judge->turn_step) {
        text_add(&fault->story, " The test at line %d said that it had one.",
                 judge_show(judge, fault, test, judge->step));
    } else {
        text_add(&fault->story, " Line %d made it a winner all the same.", show_here(judge, fault));
    }
    int old_mark = old_mark_that_fills(judge, fault->board, fault->turn);
    if (old_mark != 0) {
        text_add(&fault->story, " With the marks of pass %d, it would have one.",
                 judge_event(judge, old_mark)->pass);
        ask_about_reset(judge, fault, old_mark);
    } else {
        tell_of_lookalike(&judge->table, game_board(judge->game, fault->board - 1),
                          judge->game->side, fault->turn, &fault->story);
    }
}

static void tell_wrong_score(const Judge *judge, Fault *fault, Winner truth, long long score) {
    const int *cells = game_board(judge->game, truth.board - 1);
    long long sum = rules_unmarked_sum(&judge->table, cells, judge->game->side, truth.turn);
    text_add(&fault->story,
             "Board %d wins on turn %d, and should score its unmarked numbers times the draw: "
             "%lld x %d = %lld. Line %d gave it %lld.",
             truth.board, truth.turn, sum, truth.number, truth.score, show_here(judge, fault),
             score);
    for (int cell = 0; cell < game_area(judge->game); cell++) {
        int old_mark = judge->cells[judge_cell_index(judge, truth.board, cell)].old_mark_step;
        if (old_mark != 0 && judge_turn_due(judge, truth.board, cell) > truth.turn) {
            text_add(&fault->story, " Pass %d had marked more of this board.",
                     judge_event(judge, old_mark)->pass);
            ask_about_reset(judge, fault, old_mark);
            return;
        }
    }
}

void add_wrong_win(Judge *judge) {
    const Event *win = judge_event(judge, judge->step);
    Winner truth = judge_board(judge, win->board)->truth;
    Fault fault;
    if (truth.board == 0 || win->turn < truth.turn) {
        fault = judge_fault(judge, FAULT_FALSE_WIN, win->turn, win->board);
        tell_false_win(judge, &fault);
    } else if (win->turn > truth.turn) {
        fault = judge_fault(judge, FAULT_LATE_WIN, truth.turn, win->board);
        text_add(&fault.story,
                 "Board %d should win on turn %d, when it first fills a row or column. Line %d "
                 "gave its win to turn %d.",
                 win->board, truth.turn, show_here(judge, &fault), win->turn);
    } else {
        fault = judge_fault(judge, FAULT_WRONG_SCORE, win->turn, win->board);
        tell_wrong_score(judge, &fault, truth, win->value);
    }
    judge_add(judge, &fault);
}

void add_halt(Judge *judge) {
    const Event *event = judge_event(judge, judge->step);
    const char *note = judge->recording->note;
    Halt halt = (Halt)event->value;
    bool is_endless = halt == HALT_DRAWS || halt == HALT_EVENTS || halt == HALT_TIME;
    Fault fault =
        judge_fault(judge, is_endless ? FAULT_NEVER_ENDS : FAULT_CUT_SHORT, event->turn, 0);
    int line = show_here(judge, &fault);
    /* A crash with a note was caught by a sanitizer, at the very access that was wrong. */
    fault.blamed = halt == HALT_CRASH && note && line > 0;
    if (halt == HALT_DRAWS) {
        text_add(&fault.story, "The solver should stop when the draws run out, after turn %d.",
                 judge->game->draw_count);
    } else {
        text_add(&fault.story, "The solver should play to its end, and return.");
    }
    text_add(&fault.story, " Instead it %s", halt_reason(halt));
    if (line > 0) {
        text_add(&fault.story, ", at line %d", line);
    }
    if (note) {
        text_add(&fault.story, ": %s", note);
    }
    text_add(&fault.story, ".");
    if (is_endless && halt != HALT_DRAWS) {
        text_add(&fault.story, " Look for a loop that never moves on.");
    }
    judge_add(judge, &fault);
}

void add_wrong_answer(Judge *judge, Part part) {
    Winner truth = judge_true_answer(judge, part);
    Winner given = judge_given_answer(judge, part);
    Fault fault = judge_fault(judge, FAULT_WRONG_ANSWER, truth.turn, truth.board);
    if (truth.board == 0) {
        text_add(&fault.story, "No board wins, so part %d should have no answer.", part);
    } else {
        text_add(&fault.story,
                 "The answer to part %d should be %lld: board %d wins %s, on turn %d.", part,
                 truth.score, truth.board, part == PART_FIRST ? "first" : "last", truth.turn);
    }
    int step = judge->answer_step[part];
    if (step == 0) {
        judge_show(judge, &fault, judge->end, judge->end);
        text_add(&fault.story, " The run ends without giving one.");
    } else if (given.board == 0) {
        text_add(&fault.story, " Line %d answered that no board won.",
                 judge_show(judge, &fault, step, step));
    } else {
        text_add(&fault.story, " Line %d answered %lld, for board %d on turn %d.",
                 judge_show(judge, &fault, step, step), given.score, given.board, given.turn);
    }
    if (given.board != 0 && given.board != truth.board && given.turn == truth.turn) {
        text_add(&fault.story, " Boards that win on one turn rank by their place in the file.");
    }
    judge_add(judge, &fault);
}
