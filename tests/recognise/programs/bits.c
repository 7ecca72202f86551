/* Marks as the bits of a word. Each board is played to its end as soon as it is read.
 * The argument picks a mistake. */
#include <stdio.h>
#include <stdlib.h>

static int has_line(unsigned marks, int lanes) {
    for (int k = 0; k < lanes; k++) {
        unsigned row = 0x1Fu << 5 * k;
        unsigned column = 0x108421u << k;
        if ((marks & row) == row || (marks & column) == column) {
            return 1;
        }
    }
    return 0;
}

int main(int argc, char **argv) {
    int mistake = argc > 1 ? atoi(argv[1]) : 0;
    int draws[200];
    int draw_count = 0;
    char comma = ',';
    while (comma == ',' && scanf("%d%c", &draws[draw_count], &comma) == 2) {
        draw_count++;
    }
    int earliest = 1000;
    int latest = -1;
    int first = 0;
    int last = 0;
    int board[25];
    while (scanf("%d", &board[0]) == 1) {
        for (int k = 1; k < 25; k++) {
            if (scanf("%d", &board[k]) != 1) {
                return 1;
            }
        }
        unsigned marks = 0;
        int t = -1;
        while (t + 1 < draw_count && !has_line(marks, mistake == 1 ? 4 : 5)) {
            t++;
            for (int k = 0; k < 25; k++) {
                if (board[k] == draws[t]) {
                    marks |= 1u << k;
                }
            }
        }
        int sum = 0;
        for (int k = 0; k < 25; k++) {
            if ((marks >> k & 1) == (mistake == 2)) {
                sum += board[k];
            }
        }
        if (t < earliest) {
            earliest = t;
            first = sum * draws[t];
        }
        if (t >= latest) {
            latest = t;
            last = sum * draws[t];
        }
    }
    printf("Part 1: %d\nPart 2: %d\n", first, last);
    return 0;
}
