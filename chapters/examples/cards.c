/* A solution as somebody might bring it: it knows nothing of the kit,
 * reads a game on standard input, and gets part 2 WRONG. */
#include <stdbool.h>
#include <stdio.h>

typedef struct {
    int number[25];
    bool marked[25];
} Card;

static Card cards[100];

static bool has_line(const Card *card) {
    for (int i = 0; i < 5; i++) {
        int across = 0;
        int down = 0;
        for (int j = 0; j < 5; j++) {
            across += card->marked[5 * i + j];
            down += card->marked[5 * j + i];
        }
        if (across == 5 || down == 5) {
            return true;
        }
    }
    return false;
}

/* Marks a draw, and returns the sum of what is still unmarked. */
static int mark(Card *card, int draw) {
    int sum = 0;
    for (int i = 0; i < 25; i++) {
        if (card->number[i] == draw) {
            card->marked[i] = true;
        }
        if (!card->marked[i]) {
            sum += card->number[i];
        }
    }
    return sum;
}

int main(void) {
    int draws[100];
    int turns = 0;
    do {
        turns += scanf("%d", &draws[turns]);
    } while (turns < 100 && getchar() == ',');
    int cells = 0;
    while (cells < 2500 &&
           scanf("%d", &cards[cells / 25].number[cells % 25]) == 1) {
        cells++;
    }

    int count = cells / 25;
    int first = -1;
    int last = -1;
    for (int turn = 0; turn < turns; turn++) {
        for (int k = 0; k < count; k++) {
            int sum = mark(&cards[k], draws[turn]);
            if (has_line(&cards[k])) {
                last = sum * draws[turn];
                if (first < 0) {
                    first = last;
                }
                count--;
                cards[k] = cards[count];
            }
        }
    }
    printf("Part 1: %d\nPart 2: %d\n", first, last);
    return 0;
}
