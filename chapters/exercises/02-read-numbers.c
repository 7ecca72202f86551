/* Padded numbers (write a function).
 *
 * A game file pads its numbers so that the columns line up, and people
 * save it with tabs, commas or a carriage return in it:
 *
 *   " 7 12  9"    "7,12,9"    "7\t12\t9\r"    "07 12 09 "
 *
 * Each of those rows holds 7, 12 and 9. read_numbers() should say so,
 * but it takes every separator for the end of a number. Rewrite it.
 *
 * The rest of the file spells each row in one of those ways, has you
 * read it back, and plays on what you read. */
#include <stdio.h>

#include "bingo.h"

/* Reads the decimal numbers of `text` into `numbers`, which has room for
 * `most`. Anything but a digit separates them. Returns how many it read.
 */
static int read_numbers(const char *text, int *numbers, int most) {
    /* TODO: this is right only for one separator between numbers. */
    int count = 0;
    int value = 0;
    for (; *text && count < most; text++) {
        if (*text < '0' || *text > '9') {
            numbers[count++] = value;
            value = 0;
        } else {
            value = 10 * value + (*text - '0');
        }
    }
    if (count < most) {
        numbers[count++] = value;
    }
    return count;
}

/* Nothing below needs a change. */

/* Spells a row in one of four styles, as a file might. */
static void spell(char *text, const int *row, int side, int style) {
    const char *between[] = {" ", ",", "\t", " "};
    const char *after[] = {"", "", "\r", " "};
    for (int k = 0; k < side; k++) {
        text += sprintf(text, "%*.*d%s", style == 0 ? 2 : 1,
                        style == 3 ? 2 : 1, row[k],
                        k + 1 < side ? between[style] : after[style]);
    }
}

/* Spells a row and reads it back. Says so if it comes back changed. */
static void reread(int *copy, const int *row, int side, int style) {
    char text[8 * MAX_SIDE] = "";
    int numbers[MAX_SIDE] = {0};
    spell(text, row, side, style);
    int count = read_numbers(text, numbers, MAX_SIDE);
    bool same = count == side;
    for (int k = 0; k < side; k++) {
        copy[k] = count == side ? numbers[k] : -1; /* Never drawn. */
        same = same && copy[k] == row[k];
    }
    if (!same) {
        printf("\"%s\" was read as", text);
        for (int k = 0; k < count && k < MAX_SIDE; k++) {
            printf(" %d", numbers[k]);
        }
        printf(" (%d in all)\n", count);
    }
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
        bool *marked = run_alloc(run, game_area(game), sizeof(bool));
        int *numbers = run_alloc(run, game_area(game), sizeof(int));
        for (int at = 0; at < game_area(game); at += game->side) {
            reread(&numbers[at], &game_board(game, b)[at], game->side,
                   b % 4);
        }
        cards[b] = (Card){b, game->side, numbers, marked};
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

static bool has_line(const Card *card) {
    for (int k = 0; k < card->side; k++) {
        bool row = true;
        bool column = true;
        for (int j = 0; j < card->side; j++) {
            row = row && card->marked[k * card->side + j];
            column = column && card->marked[j * card->side + k];
        }
        if (row || column) {
            return true;
        }
    }
    return false;
}

static long long unmarked_sum(const Card *card) {
    long long sum = 0;
    for (int cell = 0; cell < card->side * card->side; cell++) {
        sum += card->marked[cell] ? 0 : card->numbers[cell];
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
                TRACE_ANSWER(run, PART_FIRST, TRACE_WIN(run, b, score));
                return;
            }
        }
    }
}
