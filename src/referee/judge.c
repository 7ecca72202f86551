#include "referee/judge.h"

#include <stdlib.h>

#include "base/allocate.h"

/* Chains together the cells that each turn must mark, lowest board first. */
static void list_due_cells(Judge *judge) {
    const Game *game = judge->game;
    for (int turn = 0; turn <= game->draw_count; turn++) {
        judge->first_due[turn] = -1;
    }
    for (int index = game->board_count * game_area(game) - 1; index >= 0; index--) {
        int turn = timetable_turn(&judge->table, game->cells[index]);
        if (turn != NEVER) {
            judge->cells[index].next_due = judge->first_due[turn];
            judge->first_due[turn] = index;
        }
    }
}

/* Only a run whose every pass is for one part alone is let off the other part's answer. */
static void review_answers(Judge *judge) {
    bool seeks[GOAL_ALL + 1] = {false};
    for (int step = 1; step <= judge->recording->count; step++) {
        const Event *event = judge_event(judge, step);
        if (event->kind == EVENT_PASS) {
            seeks[event->value] = true;
        } else if (event->kind == EVENT_ANSWER) {
            judge->answer_step[event->place] = step;
        }
    }
    bool is_owed[PART_LAST + 1] = {
        [PART_FIRST] = seeks[GOAL_ALL] || seeks[GOAL_FIRST] || !seeks[GOAL_LAST],
        [PART_LAST] = seeks[GOAL_ALL] || seeks[GOAL_LAST] || !seeks[GOAL_FIRST],
    };
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        Winner given = judge_given_answer(judge, part);
        Winner truth = judge_true_answer(judge, part);
        bool differs = winner_compare(&given, &truth) != 0 || given.score != truth.score;
        judge->is_wrong[part] = differs && (is_owed[part] || judge->answer_step[part] != 0);
    }
}

/* A solver that works board by board may report a win only when it is the earliest or the latest
 * so far. Such a win is a record. */
static void review_wins(Judge *judge) {
    Winner earliest = {0};
    Winner latest = {0};
    judge->names_only_records = true;
    for (int step = 1; step <= judge->recording->count; step++) {
        const Event *event = judge_event(judge, step);
        if (event->kind == EVENT_PASS && event->value != GOAL_ALL) {
            earliest = (Winner){0};
            latest = (Winner){0};
        }
        if (event->kind != EVENT_WIN) {
            continue;
        }
        if (judge_win_is_right(judge, event)) {
            BoardNotes *notes = judge_board(judge, event->board);
            notes->won_rightly = true;
            if (notes->rank > 0 && notes->rank < judge->winner_count - 1) {
                judge->names_a_middle_winner = true;
            }
        } else {
            judge->results_are_right = false;
        }
        Winner winner = event_winner(event, judge->game);
        bool is_earliest = earliest.board == 0 || winner_compare(&winner, &earliest) <= 0;
        bool is_latest = winner_compare(&winner, &latest) >= 0;
        if (is_earliest) {
            earliest = winner;
        }
        if (is_latest) {
            latest = winner;
        }
        if (!is_earliest && !is_latest) {
            judge->names_only_records = false;
        }
    }
}

void judge_init(Judge *judge, const Game *game, const Recording *recording, Findings *findings) {
    size_t board_count = (size_t)game->board_count;
    *judge = (Judge){.game = game,
                     .recording = recording,
                     .findings = findings,
                     .boards = allocate(board_count, sizeof(BoardNotes)),
                     .cells = allocate(board_count * game_area(game), sizeof(CellNotes)),
                     .first_due = allocate((size_t)game->draw_count + 1, sizeof(int))};
    judge->ranking = rules_ranking(game, &judge->winner_count);
    timetable_init(&judge->table, game->draws, game->draw_count);
    state_init(&judge->state, game, recording);
    for (int rank = 0; rank < judge->winner_count; rank++) {
        BoardNotes *notes = judge_board(judge, judge->ranking[rank].board);
        notes->truth = judge->ranking[rank];
        notes->rank = rank;
    }
    list_due_cells(judge);
    review_answers(judge);
    judge->results_are_right = recording_halt(recording) == HALT_NONE &&
                               !judge->is_wrong[PART_FIRST] && !judge->is_wrong[PART_LAST];
    review_wins(judge);
}

void judge_free(Judge *judge) {
    state_free(&judge->state);
    timetable_free(&judge->table);
    free(judge->ranking);
    free(judge->boards);
    free(judge->cells);
    free(judge->first_due);
}

int judge_turn_due(const Judge *judge, int board, int cell) {
    return timetable_turn(&judge->table, game_board(judge->game, board - 1)[cell]);
}

Winner judge_true_answer(const Judge *judge, Part part) {
    if (judge->winner_count == 0) {
        return (Winner){0};
    }
    if (part == PART_FIRST) {
        return judge->ranking[0];
    }
    return judge->ranking[judge->winner_count - 1];
}

Winner judge_given_answer(const Judge *judge, Part part) {
    if (judge->answer_step[part] == 0) {
        return (Winner){0};
    }
    return event_winner(judge_event(judge, judge->answer_step[part]), judge->game);
}

bool judge_win_is_right(const Judge *judge, const Event *win) {
    Winner truth = judge_board(judge, win->board)->truth;
    return truth.board != 0 && win->turn == truth.turn && win->value == truth.score;
}

const Event *judge_reported_win(const Judge *judge, int board) {
    int step = judge_board(judge, board)->win_step;
    if (step < judge->start) {
        return NULL;
    }
    return judge_event(judge, step);
}

Fault judge_fault(const Judge *judge, FaultKind kind, int turn, int board) {
    return (Fault){
        .kind = kind, .pass = judge->pass.number, .turn = turn, .board = board, .cell = NO_PLACE};
}

int judge_show(const Judge *judge, Fault *fault, int step, int shown_step) {
    fault->step = step;
    fault->shown_step = shown_step;
    fault->blamed = false;
    if (step > 0) {
        fault->line = judge_event(judge, step)->line;
    }
    return fault->line;
}

int judge_blame(const Judge *judge, Fault *fault, int step, int shown_step) {
    int line = judge_show(judge, fault, step, shown_step);
    fault->blamed = true;
    return line;
}

static bool bears_on_an_answer(const Judge *judge, const Fault *fault) {
    for (Part part = PART_FIRST; part <= PART_LAST; part++) {
        if (judge->is_wrong[part] && (fault->board == judge_given_answer(judge, part).board ||
                                      fault->board == judge_true_answer(judge, part).board)) {
            return true;
        }
    }
    return false;
}

void judge_add(Judge *judge, const Fault *fault) {
    if (fault->board != 0) {
        judge_board(judge, fault->board)->fault_step = judge->step;
        judge_board(judge, fault->board)->cause_step = fault->step;
    }
    int limit = MAX_LISTED_FAULTS;
    if (bears_on_an_answer(judge, fault)) {
        limit += MAX_LISTED_FAULTS;
    }
    if (judge->findings->count < limit) {
        findings_add(judge->findings, fault);
    } else {
        judge->findings->unlisted++;
    }
}
