#include "check/games/shrink.h"

#include "base/minmax.h"

/* Merging tries every pair of draws, so it is for games that are small already. */
enum { MAX_DRAWS_TO_MERGE = 30 };

static bool is_spent(const ShrinkTest *test) {
    return test->is_spent && test->is_spent(test->context);
}

/* Puts `smaller` in the place of `game` if it will do. Either way, one of the two is freed. */
static bool try_smaller(Game *game, Game smaller, const ShrinkTest *test) {
    RightAnswers before = right_answers(game);
    RightAnswers after = right_answers(&smaller);
    if (test->first_may_tie) {
        before.is_untied[PART_FIRST] = false;
    }
    if (!right_answers_keep_promises(&before, &after) || !test->accepts(test->context, &smaller)) {
        game_free(&smaller);
        return false;
    }
    game_free(game);
    *game = smaller;
    return true;
}

void shrink_quickly(Game *game, CutItems items, const ShrinkTest *test) {
    Game whole = test_game_copy(game);
    int too_few = -1;
    int enough = cut_spare_count(game, items);
    int next = 0; /* Most faults need no spare at all. */
    while (too_few + 1 < enough && !is_spent(test)) {
        if (try_smaller(game, cut_spares(&whole, items, 0, next), test)) {
            enough = next;
        } else {
            too_few = next;
        }
        next = (too_few + enough) / 2;
    }
    game_free(&whole);
    for (Part part = PART_FIRST; part <= PART_LAST && items == CUT_BOARDS; part++) {
        int board = right_answers(game).winner[part].board;
        if (!is_spent(test)) {
            try_smaller(game, cut_range(game, items, board - 1, board), test);
        }
    }
}

/* Tries to do without each stretch of `length` items in turn. Returns whether any went. */
static bool sweep(Game *game, CutItems items, int length, const ShrinkTest *test) {
    int before = cut_item_count(game, items);
    /* Backwards, so that a removal shifts only what has been tried already. */
    for (int end = before; end > 0 && !is_spent(test); end -= length) {
        try_smaller(game, cut_range(game, items, max_int(0, end - length), end), test);
    }
    return cut_item_count(game, items) < before;
}

void shrink(Game *game, CutItems items, const ShrinkTest *test) {
    shrink_quickly(game, items, test);
    for (int length = cut_item_count(game, items) / 2; length > 1; length = (length + 1) / 2) {
        sweep(game, items, length, test);
    }
    bool shrank = true;
    while (shrank) {
        shrank = sweep(game, items, 1, test);
    }
}

void shrink_by_merging(Game *game, const ShrinkTest *test) {
    if (game->draw_count > MAX_DRAWS_TO_MERGE) {
        return;
    }
    for (int gone = game->draw_count - 1; gone >= 0; gone--) {
        for (int kept = 0; kept < game->draw_count && !is_spent(test); kept++) {
            if (kept != gone && try_smaller(game, cut_by_merging(game, gone, kept), test)) {
                break;
            }
        }
    }
}
