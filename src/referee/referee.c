/* Walks a solver's run once, pass by pass and step by step.
 *
 * A fault is listed where it starts. What follows from it is not listed again: once a board has a
 * fault, its late or wrong win is taken for the consequence, and so is a wrong answer that a listed
 * fault accounts for. */
#include "referee/referee.h"

#include "base/minmax.h"
#include "referee/effect.h"
#include "referee/fault_messages.h"
#include "referee/omissions.h"
#include "referee/pass.h"

static bool has_fault(const Judge *judge, int board) {
    return judge_board(judge, board)->fault_step >= judge->start;
}

static void check_win(Judge *judge, const Event *win) {
    const Event *first = judge_reported_win(judge, win->board);
    if (has_fault(judge, win->board)) {
        return;
    }
    if (first != win) {
        /* A run whose results are all right may state a win again, as it gives its answers. */
        if (!judge->results_are_right) {
            add_double_win(judge);
        }
        return;
    }
    if (judge_win_is_right(judge, win)) {
        return;
    }
    /* A wrong score may only be the sign of a mark that this very turn has missed. */
    int true_turn = judge_board(judge, win->board)->truth.turn;
    if (judge->pass.in_order && true_turn == judge->turn && win->turn == judge->turn) {
        omissions_check_board(judge, win->board);
    }
    if (!has_fault(judge, win->board)) {
        add_wrong_win(judge);
    }
}

/* Whether a board already has every mark that is due before this one. */
static bool follows_the_draws(const Judge *judge, const Event *mark) {
    int due = judge_turn_due(judge, mark->board, mark->place);
    for (int cell = 0; cell < game_area(judge->game); cell++) {
        int step = judge->cells[judge_cell_index(judge, mark->board, cell)].mark_step;
        bool is_marked = step >= judge->start && step <= judge->step;
        if (judge_turn_due(judge, mark->board, cell) < due && !is_marked) {
            return false;
        }
    }
    return due != NEVER;
}

static void check_mark(Judge *judge, const Event *mark) {
    if (!judge->pass.in_order || judge_turn_due(judge, mark->board, mark->place) <= judge->turn) {
        return;
    }
    /* A right solver may play the draws in their order, and ahead of its reports of them. */
    if (!judge->results_are_right || !follows_the_draws(judge, mark)) {
        add_wrong_mark(judge);
    }
}

static void check_carried(Judge *judge, const Event *carried) {
    if (carried->pass != judge->pass.number) {
        return;
    }
    if (judge->pass.carried_step == 0) {
        judge->pass.carried_step = judge->step;
        add_old_state(judge);
    }
    judge_board(judge, carried->board)->fault_step = judge->step;
}

/* Whether an event has the turn, and a draw the number, that the game gives next. */
static bool keeps_to_the_draws(const Judge *judge, const Event *event) {
    if (event->kind == EVENT_DRAW) {
        return event->turn == judge->turn + 1 &&
               event->value == judge->game->draws[event->turn - 1];
    }
    bool is_play = event->kind >= EVENT_VISIT && event->kind <= EVENT_BREAK;
    return !is_play || event->kind == EVENT_WIN || event->turn == judge->turn;
}

static void take_notes(Judge *judge, const Event *event) {
    if (event->kind == EVENT_BREAK) {
        judge->break_step = judge->step;
    } else if (event->kind == EVENT_VISIT) {
        judge->visit_step = judge->step;
    }
    if (event->board == 0 || event->kind == EVENT_ANSWER) {
        return;
    }
    BoardNotes *notes = judge_board(judge, event->board);
    notes->latest[event->kind] = judge->step;
    if (event->kind == EVENT_TEST && event->value) {
        notes->passed_test_step = judge->step;
    }
    if (event->kind != EVENT_RESET) {
        judge->board_step = judge->step;
    }
}

/* Returns false if the steps do not keep to the draws, so that no more can be judged. */
static bool walk_steps(Judge *judge) {
    for (int step = judge->start; step <= judge->end; step++) {
        const Event *event = judge_event(judge, step);
        bool starts_a_turn = judge->pass.in_order && event->kind == EVENT_DRAW;
        if (starts_a_turn && judge->turn > 0) {
            omissions_check_turn(judge, false);
        }
        judge->step = step;
        if (judge->pass.in_order && !keeps_to_the_draws(judge, event)) {
            add_wrong_draw(judge);
            return false;
        }
        if (starts_a_turn) {
            judge->turn = event->turn;
            judge->turn_step = step;
        } else if (event->kind == EVENT_WIN) {
            check_win(judge, event);
        } else if (event->kind == EVENT_MARK) {
            check_mark(judge, event);
        } else if (event->kind == EVENT_CARRIED) {
            check_carried(judge, event);
        }
        take_notes(judge, event);
    }
    return true;
}

static void finish_pass(Judge *judge) {
    Halt halt = HALT_NONE;
    if (judge->end == judge->recording->count) {
        halt = recording_halt(judge->recording);
    }
    /* A halt cuts its turn short, unless it came from asking for the next. */
    if (judge->pass.in_order && (halt == HALT_NONE || halt == HALT_DRAWS)) {
        omissions_check_turn(judge, true);
    }
    if (halt != HALT_NONE) {
        add_halt(judge);
        return;
    }
    if (judge->pass.carried_step != 0) {
        return;
    }
    /* Of the wins that a pass never comes to, the first stands for all. */
    int first = 0;
    int last = judge->winner_count - 1;
    if (judge->pass.only_board != 0) {
        first = judge_board(judge, judge->pass.only_board)->rank;
        last = min_int(first, last);
    }
    for (int rank = first; rank <= last; rank++) {
        int board = judge->ranking[rank].board;
        if (pass_lacks_win(judge, board) && !has_fault(judge, board)) {
            omissions_add_unreached_win(judge, judge->ranking[rank]);
            return;
        }
    }
}

/* Judges the final answers that fall in this pass, and at the run's end those that never came. */
static void check_answers(Judge *judge) {
    bool has_returned =
        judge->end == judge->recording->count && recording_halt(judge->recording) == HALT_NONE;
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        int step = judge->answer_step[part];
        bool is_due = step >= judge->start && step <= judge->end;
        if (step == 0) {
            is_due = has_returned;
        }
        if (is_due && judge->is_wrong[part] && effect_find_maker(judge, part) < 0) {
            add_wrong_answer(judge, part);
        }
    }
}

static void sum_up_clean_run(const Judge *judge, bool in_order) {
    Text *summary = &judge->findings->summary;
    if (!in_order) {
        text_set(summary,
                 "The run's wins and answers are all right. It does not mark boards turn by "
                 "turn, so it is judged on those alone.");
    } else if (judge->unreported_marks > 0) {
        text_set(summary,
                 "The run's wins and answers are all right. It leaves %d mark%s unreported, which "
                 "changes none of them.",
                 judge->unreported_marks, plural(judge->unreported_marks));
    } else {
        text_set(summary, "The run keeps the rules: its marks, wins and answers are all right.");
    }
}

void referee_find_all(const Game *game, const Recording *recording, Findings *findings) {
    if (recording_is_program(recording)) {
        findings_copy(findings, &recording->findings);
        return;
    }
    *findings = (Findings){0};
    Judge judge;
    judge_init(&judge, game, recording, findings);
    bool in_order = false;
    do {
        pass_enter(&judge);
        in_order |= judge.pass.in_order;
        if (!walk_steps(&judge)) {
            break;
        }
        finish_pass(&judge);
        check_answers(&judge);
    } while (judge.end < recording->count);
    if (findings->count > 0) {
        effect_describe(&judge);
    } else {
        sum_up_clean_run(&judge, in_order);
    }
    judge_free(&judge);
}
