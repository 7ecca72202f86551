/* The numbers stay text, and a marked one is overwritten with "x". The argument picks a mistake. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char cells[100][25][4];
static int won[100];

static int has_line(int b) {
    for (int i = 0; i < 5; i++) {
        int across = 0;
        int down = 0;
        for (int j = 0; j < 5; j++) {
            across += cells[b][5 * i + j][0] == 'x';
            down += cells[b][5 * j + i][0] == 'x';
        }
        if (across == 5 || down == 5) {
            return 1;
        }
    }
    return 0;
}

int main(int argc, char **argv) {
    int mistake = argc > 1 ? atoi(argv[1]) : 0;
    char order[1000];
    int n = 0;
    if (scanf("%999s", order) != 1) {
        return 1;
    }
    while (n < 2500 && scanf("%3s", cells[n / 25][n % 25]) == 1) {
        n++;
    }
    int first = -1;
    int last = -1;
    for (char *ball = strtok(order, ","); ball; ball = strtok(NULL, ",")) {
        for (int b = 0; b < n / 25; b++) {
            if (won[mistake == 2 ? 0 : b]) {
                continue;
            }
            for (int k = 0; k < 25; k++) {
                if (strcmp(cells[b][k], ball) == 0) {
                    strcpy(cells[b][k], "x");
                }
            }
            if (has_line(b)) {
                won[b] = 1;
                int sum = 0;
                for (int k = 0; k < 25; k++) {
                    sum += atoi(cells[b][k]);
                }
                last = sum * atoi(ball);
                first = first < 0 ? last : first;
                if (mistake == 1) {
                    break; /* CAUSE 1 */
                }
            }
        }
    }
    printf("Part 1: %d\nPart 2: %d\n", first, last);
    return 0;
}
