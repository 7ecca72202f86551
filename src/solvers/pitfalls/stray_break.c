/* stray-break, WRONG on purpose: a break pasted from part 1 follows the
 * removal. Every card after a winner misses this draw. */
#include <string.h>

#include "bingo.h"

/* A board, and which of its cells are marked. */
typedef struct {
    int board;
    int side;
    const int *numbers;
    bool *marked;
} Card;

/* The boards still in play, by their places in the game. */
typedef struct {
    int *boards;
    int count;
} List;

/* Closes the gap at slot i, and returns the board that stood there. */
static int remove_at(List *list, int i) {
    int board = list->boards[i];
    list->count--;
    size_t bytes = (list->count - i) * sizeof(int);
    memmove(&list->boards[i], &list->boards[i + 1], bytes);
    return board;
}

static void mark(Run *run, Card *card, int number) {
    for (int cell = 0; cell < card->side * card->side; cell++) {
        if (card->numbers[cell] == number && !card->marked[cell]) {
            TRACE_MARK(run, card->board, cell, card->marked[cell] = true);
        }
    }
}

/* Whether a row or column is all marked: the cell `start`, and those
 * that follow it `stride` apart. */
static bool is_full(const Card *card, int start, int stride) {
    for (int k = 0; k < card->side; k++) {
        if (!card->marked[start + k * stride]) {
            return false;
        }
    }
    return true;
}

static bool has_line(Run *run, const Card *card) {
    for (int k = 0; k < card->side; k++) {
        if (is_full(card, k * card->side, 1)) {
            return TRACE_ROW(run, card->board, k, true);
        }
        if (is_full(card, k, card->side)) {
            return TRACE_COLUMN(run, card->board, k, true);
        }
    }
    return TRACE_TEST(run, card->board, false);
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

void solve(Run *run, const Game *game) {
    int count = game->board_count;
    Card *cards = run_alloc(run, count, sizeof(Card));
    List list;
    list.boards = run_alloc(run, count, sizeof(int));
    list.count = count;
    for (int b = 0; b < count; b++) {
        cards[b].board = b;
        cards[b].side = game->side;
        cards[b].numbers = game_board(game, b);
        cards[b].marked = run_alloc(run, game_area(game), sizeof(bool));
        list.boards[b] = b;
    }
    Winner first = {0};
    Winner last = {0};

    TRACE_PASS(run, GOAL_ALL);
    while (list.count > 0 && draws_left(run)) {
        int number = TRACE_DRAW(run);
        for (int i = 0; i < list.count; i++) {
            Card *card = &cards[TRACE_VISIT(run, i, list.boards[i])];
            mark(run, card, number);
            if (has_line(run, card)) {
                long long score = unmarked_sum(card) * number;
                last = TRACE_WIN(run, card->board, score);
                if (first.board == 0) {
                    first = last;
                }
                TRACE_REMOVE(run, i, remove_at(&list, i));
                TRACE_BREAK(run, break);
            }
        }
    }
    TRACE_ANSWER(run, PART_FIRST, first);
    TRACE_ANSWER(run, PART_LAST, last);
}
