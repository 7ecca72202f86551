#include "check/games/cut.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"

enum { EXCERPT_FIRST_WINNERS = 2, EXCERPT_LAST_WINNERS = 3 };

int cut_item_count(const Game *game, CutItems items) {
    if (items == CUT_BOARDS) {
        return game->board_count;
    }
    return game->draw_count;
}

static bool *new_flags(const Game *game, CutItems items) {
    return allocate((size_t)cut_item_count(game, items) + 1, sizeof(bool));
}

/* The game with those boards or draws whose flag in `kept` is set. It frees `kept`. */
static Game keep_flagged(const Game *game, CutItems items, bool *kept) {
    size_t area = (size_t)game_area(game);
    int *draws = allocate((size_t)game->draw_count + 1, sizeof *draws);
    int *cells = allocate((size_t)game->board_count * area + 1, sizeof *cells);
    Game smaller = {
        .side = game->side, .draws = draws, .cells = cells, .number_limit = game->number_limit};
    for (int i = 0; i < game->draw_count; i++) {
        if (items != CUT_DRAWS || kept[i]) {
            draws[smaller.draw_count] = game->draws[i];
            smaller.draw_count++;
        }
    }
    for (int b = 0; b < game->board_count; b++) {
        if (items != CUT_BOARDS || kept[b]) {
            memcpy(cells + (size_t)smaller.board_count * area, game_board(game, b),
                   area * sizeof *cells);
            smaller.board_count++;
        }
    }
    free(kept);
    return smaller;
}

Game cut_range(const Game *game, CutItems items, int start, int end) {
    bool *kept = new_flags(game, items);
    for (int i = 0; i < cut_item_count(game, items); i++) {
        kept[i] = i < start || i >= end;
    }
    return keep_flagged(game, items, kept);
}

static void flag_winning_draws(const Game *game, bool *needed) {
    Timetable table;
    timetable_init(&table, game->draws, game->draw_count);
    for (int b = 0; b < game->board_count; b++) {
        const int *cells = game_board(game, b);
        int turn = rules_winning_turn(&table, cells, game->side);
        if (turn == NEVER) {
            continue;
        }
        int lane = 0;
        while (rules_lane_turn(&table, cells, game->side, lane) != turn) {
            lane++;
        }
        for (int k = 0; k < game->side; k++) {
            needed[timetable_turn(&table, cells[lane_cell(game->side, lane, k)]) - 1] = true;
        }
    }
    timetable_free(&table);
}

/* A flag for each board or draw that is not spare, for the caller to free. */
static bool *flag_needed(const Game *game, CutItems items) {
    bool *needed = new_flags(game, items);
    if (items == CUT_DRAWS) {
        flag_winning_draws(game, needed);
        return needed;
    }
    RightAnswers right = right_answers(game);
    for (Part part = PART_FIRST; part <= PART_LAST && right.winner[part].board; part++) {
        needed[right.winner[part].board - 1] = true;
    }
    return needed;
}

int cut_spare_count(const Game *game, CutItems items) {
    bool *needed = flag_needed(game, items);
    int count = 0;
    for (int i = 0; i < cut_item_count(game, items); i++) {
        count += !needed[i];
    }
    free(needed);
    return count;
}

Game cut_spares(const Game *game, CutItems items, int start, int end) {
    bool *kept = flag_needed(game, items);
    int spare = 0;
    for (int i = 0; i < cut_item_count(game, items); i++) {
        if (!kept[i]) {
            kept[i] = start <= spare && spare < end;
            spare++;
        }
    }
    return keep_flagged(game, items, kept);
}

Game cut_excerpt(const Game *game) {
    bool *kept = new_flags(game, CUT_BOARDS);
    kept[0] = true;
    kept[game->board_count - 1] = true;
    int count;
    Winner *ranking = rules_ranking(game, &count);
    for (int i = 0; i < count; i++) {
        if (i < EXCERPT_FIRST_WINNERS || i >= count - EXCERPT_LAST_WINNERS) {
            kept[ranking[i].board - 1] = true;
        }
    }
    free(ranking);
    return keep_flagged(game, CUT_BOARDS, kept);
}

Game cut_by_merging(const Game *game, int gone, int kept) {
    Game smaller = cut_range(game, CUT_DRAWS, gone, gone + 1);
    int area = game_area(game);
    for (int b = 0; b < smaller.board_count; b++) {
        int *cells = (int *)game_board(&smaller, b); /* The new game's arrays are ours. */
        for (int cell = 0; cell < area; cell++) {
            /* The two are swapped, so that no board comes to hold a number twice. */
            if (cells[cell] == game->draws[gone]) {
                cells[cell] = game->draws[kept];
            } else if (cells[cell] == game->draws[kept] &&
                       numbers_hold(game_board(game, b), (size_t)area, game->draws[gone])) {
                cells[cell] = game->draws[gone];
            }
        }
    }
    return smaller;
}
