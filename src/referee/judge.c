#include "referee/judge.h"

#include <stdlib.h>

/* Chains together the cells that each turn must mark, lowest board first. */
static void list_due_cells(Judge *judge) {
    const Game *game = judge->game;
    for (int turn = 0; turn <= game->draw_count; turn++) {
        judge->first_due[turn] = -1;
    }
    for (int place = game->board_count * game_area(game) - 1; place >= 0; place--) {
        int turn = timetable_turn(&judge->table, game->cells[place]);
        if (turn != NEVER) {
            judge->next_due[place] = judge->first_due[turn];
            judge->first_due[turn] = place;
        }
    }
}

bool judge_init(Judge *judge, const Game *game, const Recording *recording, Fault *fault) {
    size_t cell_count = (size_t)game->board_count * game_area(game);
    *fault = (Fault){.cell = NO_PLACE};
    *judge = (Judge){.game = game,
                     .recording = recording,
                     .fault = fault,
                     .boards = calloc((size_t)game->board_count, sizeof(BoardNotes)),
                     .first_due = calloc((size_t)game->draw_count + 1, sizeof(int)),
                     .next_due = calloc(cell_count, sizeof(int)),
                     .mark_step = calloc(cell_count, sizeof(int))};
    judge->ranking = rules_ranking(game, &judge->winner_count);
    if (!judge->boards || !judge->first_due || !judge->next_due || !judge->mark_step ||
        !judge->ranking || !timetable_init(&judge->table, game->draws, game->draw_count) ||
        !state_init(&judge->state, game, recording)) {
        return false;
    }
    for (int k = 0; k < judge->winner_count; k++) {
        judge->boards[judge->ranking[k].board - 1].truth = judge->ranking[k];
    }
    list_due_cells(judge);
    return true;
}

void judge_free(Judge *judge) {
    state_free(&judge->state);
    timetable_free(&judge->table);
    free(judge->ranking);
    free(judge->boards);
    free(judge->first_due);
    free(judge->next_due);
    free(judge->mark_step);
}

Winner judge_true_answer(const Judge *judge, Part part) {
    if (judge->winner_count == 0) {
        return (Winner){0};
    }
    return judge->ranking[part == PART_FIRST ? 0 : judge->winner_count - 1];
}

int judge_find(const Judge *judge, int from, int to, EventKind kind, int board) {
    for (int step = to; step >= from && step >= 1; step--) {
        if (judge_event(judge, step)->kind == kind && judge_event(judge, step)->board == board) {
            return step;
        }
    }
    return 0;
}

Text *judge_accuse(Judge *judge, FaultKind kind, int turn, int board) {
    judge->fault->kind = kind;
    judge->fault->pass = judge->pass;
    judge->fault->turn = turn;
    judge->fault->board = board;
    return &judge->fault->story;
}

int judge_blame(Judge *judge, int step, int shown_step) {
    judge->fault->step = step;
    judge->fault->shown_step = shown_step;
    return judge->fault->line = step > 0 ? judge_event(judge, step)->line : 0;
}

void judge_suspect_old_marks(Judge *judge, int board) {
    int area = game_area(judge->game);
    for (int cell = 0; cell < area; cell++) {
        int step = judge->mark_step[(board - 1) * area + cell];
        if (step < judge->start && step > judge->boards[board - 1].reset_step) {
            text_add(&judge->fault->story,
                     " Pass %d marked this board and no reset followed: are its marks still there?",
                     judge_event(judge, step)->pass);
            return;
        }
    }
}
