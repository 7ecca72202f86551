/* Counters for the rows and columns and a running total, on the heap, with a list of pointers to
 * the boards in play and a parser of its own. The argument picks a mistake. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    unsigned char numbers[25];
    int in_row[5];
    int in_column[5];
    int total;
} Board;

static int after_number;

static int read_number(void) {
    int character = getchar();
    while (character != EOF && !isdigit(character)) {
        character = getchar();
    }
    if (character == EOF) {
        return -1;
    }
    int number = 0;
    while (isdigit(character)) {
        number = 10 * number + character - '0';
        character = getchar();
    }
    after_number = character;
    return number;
}

static int call(Board *board, int ball) {
    for (int k = 0; k < 25; k++) {
        if (board->numbers[k] == ball) {
            board->total -= ball;
            board->in_row[k / 5]++;
            board->in_column[k % 5]++;
            return board->in_row[k / 5] == 5 || board->in_column[k % 5] == 5;
        }
    }
    return 0;
}

int main(int argc, char **argv) {
    int mistake = argc > 1 ? atoi(argv[1]) : 0;
    int balls[200];
    int ball_count = 0;
    do {
        balls[ball_count++] = read_number();
    } while (after_number == ',');
    Board *playing[100];
    int count = 0;
    for (int n = 0, number = read_number(); number >= 0; n++, number = read_number()) {
        if (n % 25 == 0) {
            playing[count++] = calloc(1, sizeof(Board));
        }
        playing[count - 1]->numbers[n % 25] = (unsigned char)number;
        playing[count - 1]->total += number;
    }
    int scores[100] = {0};
    int wins = 0;
    for (int t = 0; t < ball_count; t++) {
        for (int i = 0; i < count; i++) {
            if (call(playing[i], balls[t])) {
                scores[wins++] = playing[i]->total * balls[t];
                free(playing[i]);
                count--;
                memmove(&playing[i], &playing[i + 1], (count - i) * sizeof(Board *)); /* CAUSE 1 */
                i -= mistake != 1;
            }
        }
    }
    printf("Part 1: %d\nPart 2: %d\n", scores[0], scores[wins > 0 ? wins - 1 : 0]);
    return 0;
}
