/* Stage 2: a solution. */
#include <stdbool.h>
#include <stdio.h>

enum { SIDE = 5, MAX_BOARDS = 100, MAX_DRAWS = 100 };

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

static void print_board(int board[SIDE][SIDE]) {
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            printf("%3d", board[row][column]);
        }
        printf("\n");
    }
}

int main(void) {
    int draws[MAX_DRAWS];
    read_draws(draws);

    int boards[MAX_BOARDS][SIDE][SIDE];
    int board_count = 0;
    while (board_count < MAX_BOARDS && read_board(boards[board_count])) {
        board_count++;
    }

    printf("Boards: %d\n", board_count);
    for (int b = 0; b < board_count; b++) {
        printf("Board %d\n", b + 1);
        print_board(boards[b]);
    }
    return 0;
}
