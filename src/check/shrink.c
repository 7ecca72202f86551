#include "check/shrink.h"

#include <string.h>

static int size_of(const Deal *deal, Shrunk what) {
    return what == SHRINK_BOARDS ? deal->board_count : deal->draw_count;
}

/* A copy of a game without the boards or draws from `start` up to `end`. */
static Deal without(const Deal *deal, Shrunk what, int start, int end) {
    Deal smaller = *deal;
    size_t rest = (size_t)(size_of(deal, what) - end);
    if (what == SHRINK_BOARDS) {
        memcpy(smaller.boards + start, deal->boards + end, rest * sizeof *deal->boards);
        smaller.board_count -= end - start;
    } else {
        memcpy(smaller.draws + start, deal->draws + end, rest * sizeof *deal->draws);
        smaller.draw_count -= end - start;
    }
    return smaller;
}

/* Tries to do without each stretch of `length` items in turn. Returns whether any went. */
static bool sweep(Deal *deal, Shrunk what, int length, WillDo *will_do, void *context) {
    int before = size_of(deal, what);
    /* Backwards, so that a removal shifts only what has been tried already. */
    for (int end = before; end > 0; end -= length) {
        Deal smaller = without(deal, what, end > length ? end - length : 0, end);
        Winner winners[PART_COUNT];
        if (deal_judge(&smaller, winners) && will_do(context, &smaller)) {
            *deal = smaller;
        }
    }
    return size_of(deal, what) < before;
}

void shrink(Deal *deal, Shrunk what, WillDo *will_do, void *context) {
    for (int length = size_of(deal, what) / 2; length > 1; length = (length + 1) / 2) {
        sweep(deal, what, length, will_do, context);
    }
    while (sweep(deal, what, 1, will_do, context)) {
    }
}
