/* bitmask: a board's marks are the bits of one word, and its rows and
 * columns are masks. An index says where each number stands, so only the
 * boards that hold the drawn number are touched. */
#include "bingo.h"

#define BIT(cell) (UINT64_C(1) << (cell))

/* A cell of a board, chained to the next one with the same number. */
typedef struct Place {
    int board;
    int cell;
    const struct Place *next;
} Place;

/* For each number, the chain of its places, in the order of the file. */
static const Place **build_index(Run *run, const Game *game) {
    int area = game_area(game);
    int total = game->board_count * area;
    Place *places = run_alloc(run, total, sizeof(Place));
    const Place **index =
        run_alloc(run, game->number_limit, sizeof(void *));
    for (int k = total - 1; k >= 0; k--) {
        int number = game->cells[k];
        places[k] = (Place){k / area, k % area, index[number]};
        index[number] = &places[k];
    }
    return index;
}

static bool fills(Run *run, int b, uint64_t word, uint64_t mask) {
    return TRACE_MASK(run, b, word, mask, (word & mask) == mask);
}

static long long unmarked_sum(const Game *game, int b, uint64_t word) {
    long long sum = 0;
    for (int cell = 0; cell < game_area(game); cell++) {
        sum += word & BIT(cell) ? 0 : game_board(game, b)[cell];
    }
    return sum;
}

void solve(Run *run, const Game *game) {
    int side = game->side;
    if (side > 8) {
        run_refuse(run, "a word of 64 bits holds a board of at most 8x8; "
                        "for-loop and flag play any size");
    }
    uint64_t rows[8] = {0};
    uint64_t columns[8] = {0};
    for (int cell = 0; cell < side * side; cell++) {
        rows[cell / side] |= BIT(cell);
        columns[cell % side] |= BIT(cell);
    }
    const Place **index = build_index(run, game);
    uint64_t *words = run_alloc(run, game->board_count, sizeof(uint64_t));
    bool *won = run_alloc(run, game->board_count, sizeof(bool));
    Winner first = {0};
    Winner last = {0};
    int wins = 0;

    TRACE_PASS(run, GOAL_ALL);
    while (wins < game->board_count && draws_left(run)) {
        int number = TRACE_DRAW(run);
        /* Mark first and test after: a board may hold a number twice. */
        for (const Place *at = index[number]; at; at = at->next) {
            int b = at->board;
            if (!TRACE_SKIP(run, b, won[b])) {
                TRACE_BIT(run, b, at->cell, words[b] |= BIT(at->cell));
            }
        }
        for (const Place *at = index[number]; at; at = at->next) {
            int b = at->board;
            if (won[b]) {
                continue;
            }
            if (fills(run, b, words[b], rows[at->cell / side]) ||
                fills(run, b, words[b], columns[at->cell % side])) {
                long long sum = unmarked_sum(game, b, words[b]);
                last = TRACE_WIN(run, b, sum * number);
                first = wins++ == 0 ? last : first;
                TRACE_FLAG(run, b, won[b] = true);
            }
        }
        index[number] = NULL; /* Drawn again, it marks nothing new. */
    }
    TRACE_ANSWER(run, PART_FIRST, first);
    TRACE_ANSWER(run, PART_LAST, last);
}
