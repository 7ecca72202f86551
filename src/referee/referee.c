/* Walks a run pass by pass. Each check returns whether it found a fault, which ends the walk. */
#include "referee/judge.h"

/* How the pass being judged plays, and what it has promised. */
typedef struct {
    bool in_order;    /* It marks boards turn after turn, so each turn can be judged. */
    bool seeks[4];    /* By Goal. */
    int wins_checked; /* How far down the ranking its turns have been checked. */
} Plan;

static bool is_play(const Event *event) {
    return event->kind >= EVENT_VISIT && event->kind <= EVENT_BREAK;
}

/* Whether the run gives each board a pass of its own. Its passes are then judged as one. */
static bool plays_board_by_board(const Judge *judge) {
    int passes = 0;
    int board = 0;
    for (int step = 1; step <= judge->recording->count; step++) {
        const Event *event = judge_event(judge, step);
        if (event->kind == EVENT_PASS) {
            passes++;
            board = 0;
        } else if (is_play(event) && event->board != 0) {
            if (board != 0 && board != event->board) {
                return false;
            }
            board = event->board;
        }
    }
    return judge->game->board_count > 1 && passes >= judge->game->board_count;
}

static int place_of(const Judge *judge, const Event *mark) {
    return (mark->board - 1) * game_area(judge->game) + mark->place;
}

static int turn_due(const Judge *judge, const Event *mark) {
    return timetable_turn(&judge->table, judge->game->cells[place_of(judge, mark)]);
}

/* Reads ahead through the pass, for its goal, its way of playing and its wins. */
static Plan plan_pass(Judge *judge, bool board_by_board) {
    Plan plan = {0};
    const Event *first_mark = NULL;
    const Event *last_draw = NULL;
    int earliest_due = NEVER;
    bool peeks = false;
    bool early_wins = false;
    for (int step = judge->start; step <= judge->end; step++) {
        const Event *event = judge_event(judge, step);
        if (event->kind == EVENT_PASS) {
            plan.seeks[event->value] = true;
        } else if (event->kind == EVENT_WIN) {
            int *win_step = &judge->boards[event->board - 1].win_step;
            *win_step = *win_step < judge->start ? step : *win_step;
            early_wins |= event->turn < judge_true_answer(judge, PART_LAST).turn;
        } else if (event->kind == EVENT_MARK) {
            int due = turn_due(judge, event);
            first_mark = first_mark ? first_mark : event;
            earliest_due = due < earliest_due ? due : earliest_due;
        }
        last_draw = event->kind == EVENT_DRAW ? event : last_draw;
        peeks |= event->kind == EVENT_PEEK;
    }
    if (first_mark && last_draw && !peeks && !board_by_board) {
        /* Taking every draw first, and only then marking, is not playing in order either. */
        plan.in_order = first_mark < last_draw || earliest_due >= last_draw->turn;
    }
    /* A pass may keep quiet until the last winner. One that names others must name them all. */
    plan.seeks[GOAL_ALL] |= plan.seeks[GOAL_LAST] && plan.in_order && early_wins;
    return plan;
}

static bool owes(const Judge *judge, const Plan *plan, int rank) {
    return plan->seeks[GOAL_ALL] || (plan->seeks[GOAL_FIRST] && rank == 0) ||
           (plan->seeks[GOAL_LAST] && rank == judge->winner_count - 1);
}

/* The win that the pass reports for a board, sooner or later; NULL if it never does. */
static const Event *reported_win(const Judge *judge, int board) {
    int step = judge->boards[board - 1].win_step;
    return step >= judge->start ? judge_event(judge, step) : NULL;
}

/* The first winner that the pass owes and never reports, or nobody. */
static Winner unmet_goal(const Judge *judge, const Plan *plan) {
    for (int rank = 0; rank < judge->winner_count; rank++) {
        if (owes(judge, plan, rank) && !reported_win(judge, judge->ranking[rank].board)) {
            return judge->ranking[rank];
        }
    }
    return (Winner){0};
}

/* Looks for a cell that this turn, as of step `end`, has left unmarked on a board in play. It looks
 * at the boards `from` to `to`, and with `only_winners` just at those that the pass reports. */
static bool check_marks(Judge *judge, int end, int from, int to, bool only_winners) {
    for (int place = judge->first_due[judge->turn]; place >= 0; place = judge->next_due[place]) {
        int board = place / game_area(judge->game) + 1;
        Winner truth = judge->boards[board - 1].truth;
        bool in_play = truth.board == 0 || truth.turn >= judge->turn;
        bool counts = board >= from && board <= to && (!only_winners || reported_win(judge, board));
        if (in_play && counts && judge->mark_step[place] < judge->start) {
            return blame_missed_mark(judge, place, end);
        }
    }
    return false;
}

/* Judges the turn that ends at step `end`. */
static bool check_turn(Judge *judge, Plan *plan, int end, bool is_last) {
    Winner unmet = is_last ? unmet_goal(judge, plan) : (Winner){0};
    bool may_stop_short = is_last && judge->winner_count > 0 && unmet.board == 0;
    /* A pass that stops at a winner and does not say so has missed the win, not the marks after. */
    int to = unmet.board != 0 && unmet.turn == judge->turn ? unmet.board : judge->game->board_count;
    if (check_marks(judge, end, 1, to, may_stop_short)) {
        return true;
    }
    for (; plan->wins_checked < judge->winner_count; plan->wins_checked++) {
        Winner truth = judge->ranking[plan->wins_checked];
        if (truth.turn > judge->turn) {
            break;
        }
        const Event *win = reported_win(judge, truth.board);
        if (win ? win->turn > truth.turn : owes(judge, plan, plan->wins_checked)) {
            return blame_missed_win(judge, truth, end);
        }
    }
    return false;
}

static bool check_win(Judge *judge, const Plan *plan, int step) {
    const Event *win = judge_event(judge, step);
    const Event *first = reported_win(judge, win->board);
    if (first != win && first->pass == win->pass) {
        return verdict_double_win(judge, step);
    }
    Winner truth = judge->boards[win->board - 1].truth;
    if (truth.board != 0 && win->turn == truth.turn && win->value == truth.score) {
        return false;
    }
    /* A wrong score may only be the sign of a mark that this very turn has missed. */
    bool scores_now = plan->in_order && truth.turn == judge->turn && win->turn == judge->turn;
    return (scores_now && check_marks(judge, step, win->board, win->board, false)) ||
           verdict_wrong_win(judge, step);
}

static bool check_draw(Judge *judge, Plan *plan, int step) {
    const Event *draw = judge_event(judge, step);
    if (check_turn(judge, plan, step - 1, false)) {
        return true;
    }
    if (draw->turn != judge->turn + 1 || draw->value != judge->game->draws[draw->turn - 1]) {
        return verdict_wrong_draw(judge, step);
    }
    judge->turn = draw->turn;
    judge->turn_step = step;
    return false;
}

static bool check_event(Judge *judge, Plan *plan, int step) {
    const Event *event = judge_event(judge, step);
    if (event->kind == EVENT_WIN) {
        return check_win(judge, plan, step);
    }
    if (plan->in_order && is_play(event) && event->turn != judge->turn) {
        return verdict_wrong_draw(judge, step);
    }
    switch (event->kind) {
    case EVENT_DRAW:
        return plan->in_order && check_draw(judge, plan, step);
    case EVENT_CARRIED:
        return event->pass == judge->pass && verdict_old_state(judge, step);
    case EVENT_MARK:
        judge->mark_step[place_of(judge, event)] = step;
        return plan->in_order && turn_due(judge, event) > judge->turn &&
               verdict_wrong_mark(judge, step);
    case EVENT_RESET:
        judge->boards[event->board - 1].reset_step = step;
        return false;
    default:
        return false;
    }
}

static bool check_pass(Judge *judge, Plan *plan) {
    for (int step = judge->start; step <= judge->end; step++) {
        if (check_event(judge, plan, step)) {
            return true;
        }
    }
    /* A halt cuts its turn short, unless it came from asking for the next. */
    Halt halt =
        judge->end == judge->recording->count ? recording_halt(judge->recording) : HALT_NONE;
    if (plan->in_order && (halt == HALT_NONE || halt == HALT_DRAWS) &&
        check_turn(judge, plan, judge->end, true)) {
        return true;
    }
    if (halt != HALT_NONE) {
        return verdict_halt(judge);
    }
    Winner unmet = unmet_goal(judge, plan);
    return unmet.board != 0 && verdict_win_not_found(judge, unmet);
}

/* Judges the final answers that fall in this pass, and at the run's end those that never came. */
static bool check_answers(Judge *judge, const int answer_step[3], const bool owed[3]) {
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        Winner truth = judge_true_answer(judge, part);
        int step = answer_step[part];
        if (step >= judge->start && step <= judge->end) {
            Winner given = event_winner(judge_event(judge, step), judge->game);
            if (winner_compare(&given, &truth) != 0 || given.score != truth.score) {
                return verdict_wrong_answer(judge, part, step, truth);
            }
        } else if (step == 0 && judge->end == judge->recording->count && owed[part] &&
                   truth.board) {
            return verdict_wrong_answer(judge, part, 0, truth);
        }
    }
    return false;
}

/* Moves on to the next pass. The steps before the first pass count as its own. */
static void enter_pass(Judge *judge, bool board_by_board) {
    judge->start = judge->turn_step = judge->end + 1;
    judge->turn = 0;
    bool entered = false;
    for (; judge->end < judge->recording->count; judge->end++) {
        const Event *next = judge_event(judge, judge->end + 1);
        if (next->kind == EVENT_PASS && entered && !board_by_board) {
            break;
        }
        if (next->kind == EVENT_PASS && !entered) {
            judge->pass = next->pass;
            entered = true;
        }
    }
}

static void judge_run(Judge *judge) {
    state_seek(&judge->state, judge->recording->count);
    int answer_step[3] = {0, judge->state.answer_step[PART_FIRST],
                          judge->state.answer_step[PART_LAST]};
    bool board_by_board = plays_board_by_board(judge);
    bool owed[3] = {0};
    bool in_order = false;
    do {
        enter_pass(judge, board_by_board);
        Plan plan = plan_pass(judge, board_by_board);
        in_order |= plan.in_order;
        /* Only a pass for one part alone lets the run off the other part's answer. */
        owed[PART_FIRST] |= plan.seeks[GOAL_FIRST] || !plan.seeks[GOAL_LAST];
        owed[PART_LAST] |= plan.seeks[GOAL_LAST] || !plan.seeks[GOAL_FIRST];
        if (check_pass(judge, &plan) || check_answers(judge, answer_step, owed)) {
            verdict_effect(judge);
            return;
        }
    } while (judge->end < judge->recording->count);
    text_set(&judge->fault->story, "%s",
             in_order ? "The run keeps the rules: its marks, wins and answers are all right."
                      : "The run's wins and answers are all right. It does not mark boards turn by "
                        "turn, so it is judged on those alone.");
}

bool referee_judge(const Game *game, const Recording *recording, Fault *fault) {
    Judge judge;
    bool ready = judge_init(&judge, game, recording, fault);
    if (ready) {
        judge_run(&judge);
    }
    judge_free(&judge);
    return ready;
}

void referee_find_all(const Game *game, const Recording *recording, Findings *findings) {
    Fault fault;
    referee_judge(game, recording, &fault);
    *findings = (Findings){0};
    if (fault.kind == FAULT_NONE) {
        findings->summary = fault.story;
    } else {
        findings_add(findings, &fault);
    }
}
