/* bitmask: a board's marks are the bits of one word, and its rows and
 * columns are masks. An index says where each number stands, so only the
 * boards that hold the drawn number are touched. */
#include "bingo.h"

#define BIT(cell) (UINT64_C(1) << (cell))

/* A cell of a board. */
typedef struct {
    int board;
    int cell;
} Place;

/* All the places of one number, in the order of the file. */
typedef struct {
    Place *places;
    int count;
} PlaceList;

/* A list for each number. The cells are counted first, so that each list
 * can lie in one piece: memory is fastest when it is read in order. */
static PlaceList *build_index(Run *run, const Game *game) {
    int area = game_area(game);
    int total = game->board_count * area;
    int *counts = run_alloc(run, game->number_limit, sizeof(int));
    for (int k = 0; k < total; k++) {
        counts[game->cells[k]]++;
    }
    PlaceList *index = run_alloc(run, game->number_limit, sizeof *index);
    Place *unused = run_alloc(run, total, sizeof(Place));
    for (int number = 0; number < game->number_limit; number++) {
        index[number].places = unused;
        unused += counts[number];
    }
    for (int b = 0; b < game->board_count; b++) {
        const int *cells = game_board(game, b);
        for (int cell = 0; cell < area; cell++) {
            PlaceList *list = &index[cells[cell]];
            list->places[list->count] = (Place){b, cell};
            list->count++;
        }
    }
    return index;
}

static bool fills(Run *run, int b, uint64_t word, uint64_t mask) {
    return TRACE_MASK(run, b, word, mask, (word & mask) == mask);
}

static long long unmarked_sum(const Game *game, int b, uint64_t word) {
    const int *cells = game_board(game, b);
    long long sum = 0;
    for (int cell = 0; cell < game_area(game); cell++) {
        int unmarked = (word & BIT(cell)) == 0; /* 1 or 0. */
        sum += unmarked * cells[cell];
    }
    return sum;
}

void solve(Run *run, const Game *game) {
    int side = game->side;
    if (side > 8) {
        run_refuse(run, "a word of 64 bits holds a board of at most 8x8; "
                        "for-loop and flag play any size");
    }
    /* For each cell, the masks of the row and the column through it. */
    uint64_t row_of[64] = {0};
    uint64_t column_of[64] = {0};
    for (int cell = 0; cell < side * side; cell++) {
        for (int k = 0; k < side; k++) {
            row_of[cell] |= BIT(cell / side * side + k);
            column_of[cell] |= BIT(k * side + cell % side);
        }
    }
    PlaceList *index = build_index(run, game);
    uint64_t *words = run_alloc(run, game->board_count, sizeof(uint64_t));
    bool *won = run_alloc(run, game->board_count, sizeof(bool));
    Winner first = {0};
    Winner last = {0};
    int wins = 0;

    TRACE_PASS(run, GOAL_ALL);
    while (wins < game->board_count && draws_left(run)) {
        int number = TRACE_DRAW(run);
        PlaceList list = index[number];
        index[number].count = 0; /* Drawn again, it marks nothing new. */

        /* Mark first and test after: a board may hold a number twice. */
        for (int k = 0; k < list.count; k++) {
            int b = list.places[k].board;
            int cell = list.places[k].cell;
            if (!TRACE_SKIP(run, b, won[b])) {
                TRACE_BIT(run, b, cell, words[b] |= BIT(cell));
            }
        }
        for (int k = 0; k < list.count; k++) {
            int b = list.places[k].board;
            int cell = list.places[k].cell;
            if (won[b]) {
                continue;
            }
            if (fills(run, b, words[b], row_of[cell]) ||
                fills(run, b, words[b], column_of[cell])) {
                long long sum = unmarked_sum(game, b, words[b]);
                last = TRACE_WIN(run, b, sum * number);
                if (wins == 0) {
                    first = last;
                }
                wins++;
                TRACE_FLAG(run, b, won[b] = true);
            }
        }
    }
    TRACE_ANSWER(run, PART_FIRST, first);
    TRACE_ANSWER(run, PART_LAST, last);
}
