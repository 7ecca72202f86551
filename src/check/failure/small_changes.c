#include "check/failure/small_changes.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "check/games/cut.h"

/* With fewer spare boards or draws than this, a wrong answer more likely needs those in particular
 * than a certain number of them. A crash is a sign of a limit in itself. */
enum { LEAST_SPARES = 8, LEAST_SPARES_FOR_A_CRASH = 2 };

typedef struct {
    CheckedProgram *program;
    const Failure *failure;
    const AnswerPlace *places;
} ChangeSearch;

static bool is_right_in(const ChangeSearch *search, Trial trial) {
    Part part = search->failure->part;
    /* An answer of 0 could be right by accident. */
    bool is_right = trial.right.winner[part].score != 0 && !search->program->workdir.broken &&
                    trial_symptom(&trial, part, search->places) == SYMPTOM_NONE;
    trial_free(&trial);
    return is_right;
}

/* Plays a game, which it frees. */
static bool is_right_on(const ChangeSearch *search, Game game) {
    Trial trial = trial_run(search->program, &game, (TrialOptions){.is_hurried = true});
    game_free(&game);
    return is_right_in(search, trial);
}

/* Looks for a count of spare boards or draws with which the program is right, while with one more
 * it is wrong. Returns that count, or -1. */
static int find_limit(const ChangeSearch *search, const Game *game, CutItems items) {
    int least = LEAST_SPARES;
    if (search->failure->trial.crashed) {
        least = LEAST_SPARES_FOR_A_CRASH;
    }
    int right = 0;
    int wrong = cut_spare_count(game, items);
    if (wrong < least || !is_right_on(search, cut_spares(game, items, 0, 0))) {
        return -1;
    }
    int middle = wrong - 1; /* A shrunk game is likely to be just over the limit. */
    while (right + 1 < wrong) {
        if (is_right_on(search, cut_spares(game, items, 0, middle))) {
            right = middle;
        } else {
            wrong = middle;
        }
        middle = (right + wrong) / 2;
    }
    if (wrong < least) {
        return -1;
    }
    /* If it is the count that matters, then leaving out an earlier one helps as well. Two are
     * tried, since a draw of one digit shortens the line less than one of two. */
    bool count_matters =
        is_right_on(search, cut_spares(game, items, 1, wrong)) ||
        (items == CUT_DRAWS && is_right_on(search, cut_spares(game, items, 2, wrong)));
    if (count_matters) {
        return right;
    }
    return -1;
}

/* The game with one board, counted from 1, moved to the end of the file. */
static Game with_board_last(const Game *game, int board) {
    Game changed = test_game_copy(game);
    size_t size = (size_t)game_area(game) * sizeof(int);
    for (int b = board; b < game->board_count; b++) {
        memcpy((int *)game_board(&changed, b - 1), game_board(game, b), size);
    }
    memcpy((int *)game_board(&changed, game->board_count - 1), game_board(game, board - 1), size);
    return changed;
}

/* A program that drops the boards past its limit is right as long as the deciding board is not
 * among them. So that board is put last, where it is the first to be dropped. */
static void find_board_limit(const ChangeSearch *search, SmallChanges *changes) {
    const Trial *failed = &search->failure->trial;
    Game game = with_board_last(&failed->game, failed->right.winner[search->failure->part].board);
    if (is_right_on(search, test_game_copy(&game))) {
        game_free(&game);
        game = test_game_copy(&failed->game);
    }
    int spares = find_limit(search, &game, CUT_BOARDS);
    if (spares >= 0) {
        changes->right_boards = game.board_count - cut_spare_count(&game, CUT_BOARDS) + spares;
    }
    game_free(&game);
}

static void find_draw_limit(const ChangeSearch *search, SmallChanges *changes) {
    const Game *game = &search->failure->trial.game;
    int spares = find_limit(search, game, CUT_DRAWS);
    if (spares >= 0) {
        Game wrong = cut_spares(game, CUT_DRAWS, 0, spares + 1);
        char *text = test_game_text(&wrong, SPELT_AS_USUAL);
        changes->right_draws = wrong.draw_count - 1;
        changes->wrong_line_bytes = (int)strcspn(text, "\n");
        free(text);
        game_free(&wrong);
    }
}

static Game with_boards_reversed(const Game *game) {
    Game changed = test_game_copy(game);
    for (int b = 0; b < game->board_count; b++) {
        memcpy((int *)game_board(&changed, b), game_board(game, game->board_count - 1 - b),
               (size_t)game_area(game) * sizeof(int));
    }
    return changed;
}

static size_t cell_count(const Game *game) {
    return (size_t)game->board_count * (size_t)game_area(game);
}

static bool uses_number(const Game *game, int number) {
    return numbers_hold(game->draws, (size_t)game->draw_count, number) ||
           numbers_hold(game->cells, cell_count(game), number);
}

/* A number of the puzzle's that is neither drawn nor on a board, or 0. */
static int unused_number(const Game *game) {
    for (int number = 1; number < game->number_limit && number < PUZZLE_DRAWS; number++) {
        if (!uses_number(game, number)) {
            return number;
        }
    }
    return 0;
}

static void replace_zeros(int *numbers, size_t count, int number) {
    for (size_t i = 0; i < count; i++) {
        if (numbers[i] == 0) {
            numbers[i] = number;
        }
    }
}

static Game with_zero_replaced(const Game *game, int number) {
    Game changed = test_game_copy(game);
    replace_zeros((int *)changed.draws, (size_t)game->draw_count, number);
    replace_zeros((int *)changed.cells, cell_count(game), number);
    return changed;
}

static Game with_one_more_draw(const Game *game, int number) {
    Game changed = test_game_copy(game);
    int *draws = reallocate((int *)changed.draws, (size_t)game->draw_count + 1, sizeof *draws);
    draws[game->draw_count] = number;
    changed.draws = draws;
    changed.draw_count++;
    return changed;
}

static void find_spelling(const ChangeSearch *search, SmallChanges *changes) {
    const Trial *failed = &search->failure->trial;
    for (Spelling spelling = SPELT_AS_USUAL; spelling < SPELLING_COUNT; spelling++) {
        char *text = test_game_text(&failed->game, spelling);
        bool differs = strcmp(text, failed->text) != 0;
        free(text);
        if (differs &&
            is_right_in(search, trial_run_spelt(search->program, &failed->game, spelling))) {
            changes->respelt = true;
            changes->spelling = spelling;
            return;
        }
    }
}

SmallChanges small_changes_find(CheckedProgram *program, const Failure *failure,
                                const AnswerPlace *places, bool is_named) {
    SmallChanges changes = {0};
    ChangeSearch search = {program, failure, places};
    const Game *game = &failure->trial.game;
    if (failure->is_erratic || trial_was_stopped(&failure->trial)) {
        return changes;
    }
    report_progress(program, "Trying small changes", 0, 0);
    find_spelling(&search, &changes);
    if (is_named || changes.respelt) {
        return changes;
    }
    find_board_limit(&search, &changes);
    find_draw_limit(&search, &changes);
    if (changes.right_boards || changes.right_draws) {
        return changes;
    }
    if (game->board_count > 1) {
        changes.boards_reversed = is_right_on(&search, with_boards_reversed(game));
    }
    int unused = unused_number(game);
    if (unused && uses_number(game, 0)) {
        changes.zero_replaced = is_right_on(&search, with_zero_replaced(game, unused));
    }
    if (unused) {
        changes.one_more_draw = is_right_on(&search, with_one_more_draw(game, unused));
    }
    return changes;
}
