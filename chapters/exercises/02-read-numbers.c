/* Padded numbers (write a function).
 *
 * A game file pads its numbers so that the columns line up, and people
 * save it with tabs, commas or a carriage return in it:
 *
 *   " 7 12  9"    "7,12,9"    "7\t12\t9\r"    "07 12 09 "
 *
 * Each of those rows holds 7, 12 and 9. read_numbers() should say so,
 * but it takes every separator for the end of a number. Rewrite it.
 * A number has up to six digits, and a row may hold more numbers than
 * there is room for.
 *
 * The rest of the file spells each row in one of those ways, has you
 * read it back, and plays on what you read. */
#include <stdio.h>

#include "bingo.h"

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* Reads the decimal numbers of `text` into `numbers`, which has room for
 * `most`. Anything but a digit separates them. Returns how many it read.
 */
static int read_numbers(const char *text, int *numbers, int most) {
    /* TODO: this is right only for one separator between numbers. */
    int count = 0;
    int value = 0;
    for (int at = 0; text[at] != '\0' && count < most; at++) {
        if (is_digit(text[at])) {
            value = 10 * value + (text[at] - '0');
        } else {
            numbers[count] = value;
            count++;
            value = 0;
        }
    }
    if (count < most) {
        numbers[count] = value;
        count++;
    }
    return count;
}

/* Nothing below needs a change. */

/* Spells a row in one of four styles, as a file might. */
static void spell(char *text, const int *row, int side, int style) {
    const char *between[] = {" ", ",", "\t", " "};
    const char *after[] = {"", "", "\r", " "};
    int length = 0;
    for (int k = 0; k < side; k++) {
        if (k > 0) {
            length += sprintf(&text[length], "%s", between[style]);
        }
        if (style == 0) {
            length += sprintf(&text[length], "%2d", row[k]);
        } else if (style == 3) {
            length += sprintf(&text[length], "%02d", row[k]);
        } else {
            length += sprintf(&text[length], "%d", row[k]);
        }
    }
    sprintf(&text[length], "%s", after[style]);
}

/* Spells each row of a board, and reads it back into a new array. */
static int *reread(Run *run, const Game *game, int b) {
    int side = game->side;
    const int *cells = game_board(game, b);
    int *numbers = run_alloc(run, side * side, sizeof(int));
    for (int row = 0; row < side; row++) {
        char text[8 * MAX_SIDE];
        spell(text, &cells[row * side], side, b % 4);
        read_numbers(text, &numbers[row * side], side);
    }
    return numbers;
}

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
        cards[b].numbers = reread(run, game, b);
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

void solve(Run *run, const Game *game) {
    Card *cards = deal(run, game);
    TRACE_PASS(run, GOAL_FIRST);
    while (draws_left(run)) {
        int number = TRACE_DRAW(run);
        for (int b = 0; b < game->board_count; b++) {
            Card *card = &cards[TRACE_VISIT(run, b, b)];
            mark(run, card, number);
            if (TRACE_TEST(run, b, has_line(card))) {
                long long score = unmarked_sum(card) * number;
                Winner winner = TRACE_WIN(run, b, score);
                TRACE_ANSWER(run, PART_FIRST, winner);
                return;
            }
        }
    }
}
