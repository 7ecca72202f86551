/* The first winner: a solution. */
#include "bingo.h"

enum { NOBODY = -1 };

typedef struct {
    int board;
    int side;
    const int *numbers;
    bool *marked; /* One for each cell. */
} Card;

static Card *deal(Run *run, const Game *game) {
    Card *cards = run_alloc(run, game->board_count, sizeof(Card));
    for (int b = 0; b < game->board_count; b++) {
        cards[b].board = b;
        cards[b].side = game->side;
        cards[b].numbers = game_board(game, b);
        cards[b].marked = run_alloc(run, game_area(game), sizeof(bool));
    }
    return cards;
}

static void mark(Run *run, Card *card, int number) {
    bool *marked = card->marked;
    for (int cell = 0; cell < card->side * card->side; cell++) {
        if (card->numbers[cell] == number && !marked[cell]) {
            TRACE_MARK(run, card->board, cell, marked[cell] = true);
        }
    }
}

static bool row_is_full(const Card *card, int row) {
    for (int column = 0; column < card->side; column++) {
        if (!card->marked[row * card->side + column]) {
            return false;
        }
    }
    return true;
}

static bool column_is_full(const Card *card, int column) {
    for (int row = 0; row < card->side; row++) {
        if (!card->marked[row * card->side + column]) {
            return false;
        }
    }
    return true;
}

static bool has_line(const Card *card) {
    for (int k = 0; k < card->side; k++) {
        if (row_is_full(card, k) || column_is_full(card, k)) {
            return true;
        }
    }
    return false;
}

static long long unmarked_sum(const Card *card) {
    long long sum = 0;
    for (int cell = 0; cell < card->side * card->side; cell++) {
        if (!card->marked[cell]) {
            sum += card->numbers[cell];
        }
    }
    return sum;
}

static void mark_all(Run *run, Card *cards, int count, int number) {
    for (int b = 0; b < count; b++) {
        mark(run, &cards[TRACE_VISIT(run, b, b)], number);
    }
}

/* The first board with a full row or column, or NOBODY. */
static int find_winner(Run *run, const Card *cards, int count) {
    for (int b = 0; b < count; b++) {
        const Card *card = &cards[TRACE_VISIT(run, b, b)];
        if (TRACE_TEST(run, b, has_line(card))) {
            return b;
        }
    }
    return NOBODY;
}

void solve(Run *run, const Game *game) {
    Card *cards = deal(run, game);
    int count = game->board_count;
    int number = -1; /* None is drawn yet. */
    int b = NOBODY;
    long long sum = 0;
    Winner winner = {0};

    TRACE_PASS(run, GOAL_FIRST);
    while (b == NOBODY && draws_left(run)) {
        number = TRACE_DRAW(run);
        mark_all(run, cards, count, number);
        b = find_winner(run, cards, count);
    }
    if (b != NOBODY) {
        sum = unmarked_sum(&cards[b]);
        winner = TRACE_WIN(run, b, sum * number);
        TRACE_ANSWER(run, PART_FIRST, winner);
    }
}
