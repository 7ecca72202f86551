/* Reads a game from standard input, and says what it has read. */
#include <stdbool.h>
#include <stdio.h>

enum { AREA = 25, MAX_BOARDS = 100, MAX_DRAWS = 100 };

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

/* Reads one board. Returns false if the numbers end first. */
static bool read_board(int cells[]) {
    for (int cell = 0; cell < AREA; cell++) {
        if (scanf("%d", &cells[cell]) != 1) {
            return false;
        }
    }
    return true;
}

int main(void) {
    int draws[MAX_DRAWS];
    int boards[MAX_BOARDS][AREA];
    int draw_count = read_draws(draws);
    int count = 0;
    while (count < MAX_BOARDS && read_board(boards[count])) {
        printf("Board %d runs from %d to %d\n", count + 1,
               boards[count][0], boards[count][AREA - 1]);
        count++;
    }
    printf("%d draws, %d boards\n", draw_count, count);
}
