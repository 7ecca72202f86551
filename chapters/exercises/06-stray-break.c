/* One break too many (find and fix).
 *
 * last_winner() began as a copy of first_winner(). Part 1 is right,
 * and part 2 is often wrong.
 *
 * One mistake here hides another, so expect the failure to change before
 * it goes away. These games have ties, and boards that win on the same
 * turn rank in the order of the file. */
#include "bingo.h"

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

/* The boards still in play. */
typedef struct {
    int *boards;
    int count;
} List;

static List list_all(Run *run, int count) {
    List list;
    list.boards = run_alloc(run, count, sizeof(int));
    list.count = count;
    for (int b = 0; b < count; b++) {
        list.boards[b] = b;
    }
    return list;
}

/* Closes the gap at slot i, and returns the board that stood there. */
static int remove_at(List *list, int i) {
    int board = list->boards[i];
    list->count--;
    for (int k = i; k < list->count; k++) {
        list->boards[k] = list->boards[k + 1];
    }
    return board;
}

static Winner first_winner(Run *run, const Game *game) {
    Card *cards = deal(run, game);
    Winner winner = {0};
    TRACE_PASS(run, GOAL_FIRST);
    while (winner.board == 0 && draws_left(run)) {
        int number = TRACE_DRAW(run);
        for (int i = 0; i < game->board_count; i++) {
            Card *card = &cards[TRACE_VISIT(run, i, i)];
            mark(run, card, number);
            if (TRACE_TEST(run, card->board, has_line(card))) {
                long long score = unmarked_sum(card) * number;
                winner = TRACE_WIN(run, card->board, score);
                TRACE_BREAK(run, break);
            }
        }
    }
    return winner;
}

static Winner last_winner(Run *run, const Game *game) {
    Card *cards = deal(run, game);
    List list = list_all(run, game->board_count);
    Winner winner = {0};
    TRACE_PASS(run, GOAL_LAST);
    while (list.count > 0 && draws_left(run)) {
        int number = TRACE_DRAW(run);
        for (int i = 0; i < list.count; i++) {
            Card *card = &cards[TRACE_VISIT(run, i, list.boards[i])];
            mark(run, card, number);
            if (TRACE_TEST(run, card->board, has_line(card))) {
                long long score = unmarked_sum(card) * number;
                winner = TRACE_WIN(run, card->board, score);
                TRACE_REMOVE(run, i, remove_at(&list, i));
                TRACE_BREAK(run, break);
            }
        }
    }
    return winner;
}

void solve(Run *run, const Game *game) {
    Winner first = first_winner(run, game);
    TRACE_ANSWER(run, PART_FIRST, first);
    Winner last = last_winner(run, game);
    TRACE_ANSWER(run, PART_LAST, last);
}
