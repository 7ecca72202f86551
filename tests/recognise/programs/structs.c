/* A struct for each cell, in an array of cards from which winners are removed.
 * The argument picks a mistake. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int number;
    bool is_marked;
} Square;

typedef struct {
    Square squares[25];
} Card;

static Card cards[100];

static void mark(Card *card, int number) {
    for (int k = 0; k < 25; k++) {
        if (card->squares[k].number == number) {
            card->squares[k].is_marked = true;
        }
    }
}

static void mark_a_copy(Card card, int number) { /* CAUSE 4 */
    mark(&card, number);
}

static bool has_line(Card card) {
    for (int i = 0; i < 5; i++) {
        bool across = true;
        bool down = true;
        for (int j = 0; j < 5; j++) {
            across = across && card.squares[5 * i + j].is_marked;
            down = down && card.squares[5 * j + i].is_marked;
        }
        if (across || down) {
            return true;
        }
    }
    return false;
}

static int score(const Card *card, int number) {
    int sum = 0;
    for (int k = 0; k < 25; k++) {
        sum += card->squares[k].is_marked ? 0 : card->squares[k].number;
    }
    return sum * number;
}

static int read_cards(bool drops_the_last) {
    char line[100];
    Card card = {0};
    int filled = 0;
    int count = 0;
    while (fgets(line, sizeof line, stdin)) {
        for (char *word = strtok(line, " \n"); word; word = strtok(NULL, " \n")) {
            card.squares[filled++].number = atoi(word);
        }
        if (line[0] == '\n' && filled == 25) {
            cards[count++] = card;
            filled = 0;
        }
    }
    if (filled == 25 && !drops_the_last) {
        cards[count++] = card;
    }
    return count;
}

int main(int argc, char **argv) {
    int mistake = argc > 1 ? atoi(argv[1]) : 0;
    char order[1000];
    if (!fgets(order, sizeof order, stdin)) {
        return 1;
    }
    int count = read_cards(mistake == 1);
    int first = -1;
    int last = -1;
    for (char *word = strtok(order, ","); word; word = strtok(NULL, ",")) {
        int number = atoi(word);
        for (int k = 0; k < count; k++) {
            if (mistake == 4) {
                mark_a_copy(cards[k], number); /* CAUSE 4 */
            } else {
                mark(&cards[k], number);
            }
            if (!has_line(cards[k])) {
                continue;
            }
            last = score(&cards[k], number);
            if (first < 0) {
                first = last;
            }
            count--;
            if (mistake == 3) {
                cards[k] = cards[count]; /* CAUSE 3 */
                continue;
            }
            for (int j = k; j < count; j++) {
                cards[j] = cards[j + 1]; /* CAUSE 2 */
            }
            if (mistake != 2) {
                k--;
            }
        }
    }
    printf("%d\n", first);
    printf("%d\n", last);
    return 0;
}
