/* Stage 6: a solution. */
#include <stdbool.h>
#include <stdio.h>

enum { SIDE = 5, MAX_BOARDS = 100, MAX_DRAWS = 100 };

/* Stands in for a marked number. No board holds a negative one. */
enum { MARKED = -1 };

/* Reads the first line into `draws`. Returns how many there are. */
static int read_draws(int draws[]) {
    int count = 0;
    while (count < MAX_DRAWS && scanf("%d", &draws[count]) == 1) {
        count++;
        if (getchar() != ',') {
            break; /* The line has ended. */
        }
    }
    return count;
}

/* Reads one board. Returns false if the input ends first. */
static bool read_board(int board[SIDE][SIDE]) {
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            if (scanf("%d", &board[row][column]) != 1) {
                return false;
            }
        }
    }
    return true;
}

static void mark(int board[SIDE][SIDE], int number) {
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            if (board[row][column] == number) {
                board[row][column] = MARKED;
            }
        }
    }
}

static bool has_line(int board[SIDE][SIDE]) {
    for (int k = 0; k < SIDE; k++) {
        int across = 0; /* The marks in row k. */
        int down = 0;   /* The marks in column k. */
        for (int j = 0; j < SIDE; j++) {
            if (board[k][j] == MARKED) {
                across++;
            }
            if (board[j][k] == MARKED) {
                down++;
            }
        }
        if (across == SIDE || down == SIDE) {
            return true;
        }
    }
    return false;
}

static int unmarked_sum(int board[SIDE][SIDE]) {
    int sum = 0;
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            if (board[row][column] != MARKED) {
                sum += board[row][column];
            }
        }
    }
    return sum;
}

int main(void) {
    int draws[MAX_DRAWS];
    int draw_count = read_draws(draws);

    int boards[MAX_BOARDS][SIDE][SIDE];
    int board_count = 0;
    while (board_count < MAX_BOARDS && read_board(boards[board_count])) {
        board_count++;
    }

    bool won[MAX_BOARDS] = {false};
    int wins = 0;
    int first = 0;
    int last = 0;
    for (int t = 0; t < draw_count; t++) {
        for (int b = 0; b < board_count; b++) {
            if (won[b]) {
                continue;
            }
            mark(boards[b], draws[t]);
            if (has_line(boards[b])) {
                won[b] = true;
                last = unmarked_sum(boards[b]) * draws[t];
                if (wins == 0) {
                    first = last;
                }
                wins++;
                printf("Board %d wins on turn %d with %d\n", b + 1, t + 1,
                       last);
            }
        }
    }
    printf("Part 1: %d\n", first);
    printf("Part 2: %d\n", last);
    return 0;
}
