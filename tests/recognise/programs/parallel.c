/* Marks in an array beside the numbers, a flag for each winner, and a pass for each part.
 * The argument picks a mistake. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int mistake;
static int draws[200];
static int draw_count;
static int cells[100][5][5];
static int marked[101][5][5];
static int won[101];
static int board_count;

static void mark(int b, int number) {
    int columns = mistake == 1 ? 4 : 5;
    for (int row = 0; row < 5; row++) {
        for (int column = 0; column < columns; column++) {
            if (cells[b][row][column] == number) {
                marked[mistake == 17 ? b + 1 : b][row][column] = 1;
            }
        }
    }
}

static int has_line(int b) {
    int diagonal = 0;
    for (int i = 0; i < 5; i++) {
        int across = 0;
        int down = 0;
        for (int j = 0; j < 5; j++) {
            across += marked[b][i][j];
            down += marked[b][j][i];
        }
        diagonal += marked[b][i][i]; /* CAUSE 3 */
        if (across == 5 || (down == 5 && mistake != 2)) {
            return 1;
        }
    }
    return mistake == 3 && diagonal == 5;
}

static int unmarked_sum(int b) {
    static int sum;
    if (mistake != 4) {
        sum = 0;
    }
    for (int row = 0; row < 5; row++) {
        for (int column = 0; column < 5; column++) {
            if (!marked[b][row][column] || (mistake == 5 && row == 0)) {
                sum += cells[b][row][column];
            }
        }
    }
    return sum;
}

static int play(int wins_wanted) {
    int wins = 0;
    int boards = mistake == 6 ? board_count - 1 : board_count;
    int score = 0;
    for (int t = mistake == 7; t < draw_count && wins < wins_wanted; t++) {
        int number = draws[t];
        for (int b = 0; b < boards && wins < wins_wanted; b++) {
            if (won[b] && mistake != 8) {
                continue;
            }
            mark(b, number);
            if (mistake == 9 && t < 70) { /* CAUSE 9 */
                continue;
            }
            if (has_line(b)) {
                won[mistake == 10 ? b + 1 : b] = 1; /* CAUSE 10 */
                wins++;
                score = unmarked_sum(b) * (mistake == 11 ? t : number); /* CAUSE 11 */
                if (mistake == 12) {
                    break; /* CAUSE 12 */
                }
            }
        }
    }
    return wins == wins_wanted ? score : 0;
}

int main(int argc, char **argv) {
    mistake = argc > 1 ? atoi(argv[1]) : 0;
    while (scanf("%d", &draws[draw_count]) == 1) {
        draw_count++;
        if (getchar() != ',') {
            break;
        }
    }
    int n = 0;
    while (n < 2500 && scanf("%d", &cells[n / 25][n / 5 % 5][n % 5]) == 1) {
        n++;
    }
    board_count = n / 25;
    if (mistake >= 14 && mistake <= 16) {
        printf("Part 2: %d\n", play(board_count));
    } else {
        printf("Part 1: %d\n", play(1));
    }
    if (mistake != 14) {
        memset(marked, 0, mistake == 15 ? 25 : sizeof marked); /* CAUSE 15 */
    }
    if (mistake != 13 && mistake != 16) {
        memset(won, 0, sizeof won);
    }
    if (mistake >= 14 && mistake <= 16) {
        printf("Part 1: %d\n", play(1));
    } else {
        printf("Part 2: %d\n", play(board_count));
    }
    return 0;
}
