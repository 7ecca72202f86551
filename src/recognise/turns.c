/* A program does not say when it starts a pass. One starts when a board is held against an earlier
 * draw than it has already seen in the current pass. So a program that plays each board to its end
 * before the next makes a single pass, as does one that goes on to part 2 without starting over. */
#include "recognise/turns.h"

#include <stdlib.h>

#include "base/allocate.h"
#include "base/array.h"
#include "base/minmax.h"

void turns_init(Turns *turns, const Game *game, Sightings *seen) {
    size_t cell_count = (size_t)game->board_count * game_area(game);
    *turns = (Turns){.game = game,
                     .seen = seen,
                     .boards = allocate((size_t)game->board_count, sizeof(BoardProgress)),
                     .fetch_steps = allocate((size_t)game->draw_count, sizeof(int)),
                     .latest_matches = allocate(cell_count, sizeof(int)),
                     .open_match = -1,
                     .last_cell = -1};
    for (size_t cell = 0; cell < cell_count; cell++) {
        turns->latest_matches[cell] = -1;
    }
}

/* The visit of a board that is under way, or else a new one. */
static BoardVisit *visit_now(const Turns *turns, VisitList *list, int board, int step) {
    const BoardProgress *progress = &turns->boards[board - 1];
    if (list->count > 0) {
        BoardVisit *last = &list->items[list->count - 1];
        if (last->board == board && last->pass == progress->pass && last->turn == progress->turn) {
            last->last_step = step;
            return last;
        }
    }
    list->items =
        array_reserve(list->items, &list->capacity, (size_t)list->count + 1, sizeof(BoardVisit));
    BoardVisit *visit = &list->items[list->count];
    list->count++;
    *visit = (BoardVisit){.pass = progress->pass,
                          .turn = progress->turn,
                          .board = board,
                          .first_step = step,
                          .last_step = step};
    return visit;
}

/* Notes the step that fetched the draw, if a new visit is the first of its turn. */
static void note_draw(const Turns *turns, BoardVisit *visit) {
    if (visit->turn == 0) {
        return;
    }
    const BoardVisit *before = NULL;
    if (visit > turns->seen->visits.items) {
        before = visit - 1;
    }
    if (before && before->turn == visit->turn && before->pass == visit->pass) {
        return;
    }
    int fetch = turns->fetch_steps[visit->turn - 1];
    if (fetch < visit->first_step && (!before || fetch > before->last_step)) {
        visit->draw_step = fetch;
    }
}

/* Tells apart the styles that compare cells with draws, by the order in which they do it. */
static void refine_style(Turns *turns, int cell, int turn) {
    Sightings *seen = turns->seen;
    bool is_same_cell = cell == turns->last_cell;
    bool first_cell_meets_all = turns->looks == turns->turns_of_cell && turns->looks >= 2;
    if (first_cell_meets_all && is_same_cell && turn > turns->last_turn) {
        seen->style = STYLE_TIMES;
    } else if (turn == 1 && turns->last_turn >= 2 && turns->last_turn == turns->turns_of_cell) {
        seen->style = STYLE_SCANS_DRAWS;
    }
    if (!is_same_cell || turn < turns->last_turn) {
        turns->turns_of_cell = 1;
    } else if (turn != turns->last_turn) {
        turns->turns_of_cell++;
    }
}

/* Moves a board on to the turn of a look, which may start a pass. */
static void advance_board(Turns *turns, int cell, int turn) {
    Sightings *seen = turns->seen;
    int area = game_area(turns->game);
    BoardProgress *progress = &turns->boards[cell / area];
    seen->pass_count = max_int(seen->pass_count, 1);
    if (seen->style == STYLE_TIMES) {
        turn = 0;
    } else if (seen->style == STYLE_SCANS_DRAWS) {
        /* A scan that finds nothing ends at the current turn. If that is an earlier one than
         * before, the game has started over. */
        BoardProgress *scanned = &turns->boards[turns->last_cell / area];
        if (turn == 1 && !turns->last_was_equal && turns->last_turn < scanned->turn) {
            seen->pass_count++;
        }
        if (progress->pass == seen->pass_count) {
            turn = max_int(turn, progress->turn);
        }
    } else if (progress->pass == seen->pass_count && turn < progress->turn) {
        seen->pass_count++;
    }
    progress->pass = seen->pass_count;
    progress->turn = turn;
}

static void add_match(Turns *turns, int cell, Access look) {
    Sightings *seen = turns->seen;
    const BoardProgress *progress = &turns->boards[cell / game_area(turns->game)];
    int latest = turns->latest_matches[cell];
    bool keeps_no_marks = seen->style != STYLE_COMPARES && seen->style != STYLE_CELL_TABLE;
    if (latest >= 0 && seen->matches[latest].pass == progress->pass &&
        seen->style != STYLE_COMPARES && (keeps_no_marks || seen->matches[latest].mark.step != 0)) {
        return;
    }
    seen->matches = array_reserve(seen->matches, &seen->match_capacity,
                                  (size_t)seen->match_count + 1, sizeof(Match));
    seen->matches[seen->match_count] =
        (Match){.pass = progress->pass, .turn = progress->turn, .cell = cell, .look = look};
    turns->latest_matches[cell] = seen->match_count;
    if (!keeps_no_marks) {
        turns->open_match = seen->match_count;
    }
    seen->match_count++;
}

void turns_look(Turns *turns, PlayStyle style, int cell, int turn, bool is_equal, Access look) {
    Sightings *seen = turns->seen;
    if (seen->style == STYLE_UNKNOWN) {
        seen->style = style;
    }
    if (turns->seen->style == STYLE_COMPARES) {
        refine_style(turns, cell, turn);
    }
    advance_board(turns, cell, turn);

    int area = game_area(turns->game);
    int visits_before = seen->visits.count;
    BoardVisit *visit = visit_now(turns, &seen->visits, cell / area + 1, look.step);
    if (seen->visits.count > visits_before) {
        note_draw(turns, visit);
    }
    visit->looked |= cell_bit(cell % area);
    turns->open_match = -1;
    if (is_equal && seen->style != STYLE_TIMES) {
        add_match(turns, cell, look);
    }
    turns->looks++;
    turns->last_cell = cell;
    turns->last_turn = turn;
    turns->last_step = look.step;
    turns->last_was_equal = is_equal;
}

void turns_read_mark(Turns *turns, int cell, int mark_pass, int mark_step, Access read) {
    int board = cell / game_area(turns->game) + 1;
    Sightings *seen = turns->seen;
    BoardProgress *progress = &turns->boards[board - 1];
    turns->tested_board = board;
    turns->tested_cells |= cell_bit(cell % game_area(turns->game));
    if (mark_pass < seen->pass_count && progress->old_mark_pass < seen->pass_count) {
        progress->old_mark_pass = seen->pass_count;
        seen->old_marks = array_reserve(seen->old_marks, &seen->old_mark_capacity,
                                        (size_t)seen->old_mark_count + 1, sizeof(OldMark));
        seen->old_marks[seen->old_mark_count] = (OldMark){seen->pass_count, board, read, mark_step};
        seen->old_mark_count++;
    }
}

void turns_end_step(Turns *turns, int step) {
    int board = turns->tested_board;
    uint64_t cells = turns->tested_cells;
    turns->tested_board = 0;
    turns->tested_cells = 0;
    if (board == 0 || turns->last_step == step) {
        return;
    }
    const Sightings *seen = turns->seen;
    bool is_marking =
        seen->match_count > 0 && seen->matches[seen->match_count - 1].mark.step == step;
    if (!is_marking && turns->boards[board - 1].pass == seen->pass_count) {
        visit_now(turns, &turns->seen->tests, board, step)->looked |= cells;
    }
}

void turns_free(Turns *turns) {
    free(turns->boards);
    free(turns->fetch_steps);
    free(turns->latest_matches);
}
