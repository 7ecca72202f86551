/* Marks in place of the numbers, and -1 for "no board". The argument picks a mistake. */
#include <stdio.h>
#include <stdlib.h>

static int mistake;
static int boards[100][25];
static char is_done[100];

static void mark(int *board, int draw) {
    for (int k = 0; k < 25; k++) {
        if (board[k] != draw) {
            continue;
        }
        if (mistake == 1) {
            board[k] = 0; /* CAUSE 1 */
        } else if (mistake == 2) {
            board[k] = -board[k]; /* CAUSE 2 */
        } else {
            board[k] = -1;
        }
    }
}

static int wins(const int *board) {
    int least_unmarked = mistake == 1 ? 1 : 0;
    for (int i = 0; i < 5; i++) {
        int across = 0;
        int down = 0;
        for (int j = 0; j < 5; j++) {
            across += board[5 * i + j] < least_unmarked;
            down += board[5 * j + i] < least_unmarked;
        }
        if (across == 5 || down == 5) {
            return 1;
        }
    }
    return 0;
}

static int score(const int *board, int draw) {
    int sum = 0;
    if (mistake == 3) {
        for (int k = 0; k < 25; k++) {
            sum += board[k]; /* CAUSE 3 */
        }
        return sum * draw;
    }
    for (int k = 0; k < 25; k++) {
        if ((board[k] >= 0) != (mistake == 6)) { /* CAUSE 6 */
            sum += board[k];
        }
    }
    return sum * draw;
}

static int next_winner_but_the_first(int count) {
    for (int b = 1; b < count; b++) { /* CAUSE 7 */
        if (!is_done[b] && wins(boards[b])) {
            is_done[b] = 1;
            return b;
        }
    }
    return -1;
}

/* A board that has just won, or -1. */
static int next_winner(int count) {
    if (mistake == 7) {
        return next_winner_but_the_first(count);
    }
    for (int b = 0; b < count; b++) {
        if (!is_done[b] && wins(boards[b])) {
            is_done[b] = 1;
            return b;
        }
    }
    return -1;
}

int main(int argc, char **argv) {
    mistake = argc > 1 ? atoi(argv[1]) : 0;
    int draws[200];
    int draw_count = 0;
    char comma = ',';
    while (comma == ',' && scanf("%d%c", &draws[draw_count], &comma) == 2) {
        draw_count++;
    }
    int n = 0;
    while (n < 2500 && scanf("%d", &boards[n / 25][n % 25]) == 1) {
        n++;
    }
    int scores[100] = {0};
    int winners = 0;
    for (int t = 0; t < draw_count; t++) {
        for (int b = 0; b < n / 25; b++) {
            mark(boards[b], draws[t]);
        }
        int b = next_winner(n / 25);
        while (mistake == 4 ? b > 0 : b >= 0) { /* CAUSE 4 */
            int points = score(boards[b], draws[t]);
            if (mistake == 8 && !points) { /* CAUSE 8 */
                is_done[b] = 0;
                break;
            }
            scores[winners++] = points;
            b = next_winner(n / 25);
        }
    }
    while (mistake == 5) {
        wins(boards[0]);
    }
    printf("Part 1: %d\nPart 2: %d\n", scores[0], scores[winners > 0 ? winners - 1 : 0]);
    return 0;
}
