/* A solution as somebody might bring it: it knows nothing of the kit,
 * reads a game on standard input, and is WRONG on some games. */
#include <stdbool.h>
#include <stdio.h>

enum { MOST = 100, SIDE = 5, AREA = 25 };

/* Crosses a number out, and tells whether the board now has a line. */
static bool cross_out(int *cells, int number) {
    for (int cell = 0; cell < AREA; cell++) {
        if (cells[cell] == number) {
            cells[cell] = 0;
        }
    }
    for (int k = 0; k < SIDE; k++) {
        int row = 0;
        int column = 0;
        for (int j = 0; j < SIDE; j++) {
            row += cells[k * SIDE + j];
            column += cells[j * SIDE + k];
        }
        if (row == 0 || column == 0) {
            return true;
        }
    }
    return false;
}

static int sum_of(const int *cells) {
    int sum = 0;
    for (int cell = 0; cell < AREA; cell++) {
        sum += cells[cell];
    }
    return sum;
}

int main(void) {
    int draws[MOST];
    int draw_count = 0;
    do {
        if (scanf("%d", &draws[draw_count]) == 1) {
            draw_count++;
        }
    } while (draw_count < MOST && getchar() == ',');

    int cells[MOST * AREA];
    int cell_count = 0;
    while (cell_count < MOST * AREA &&
           scanf("%d", &cells[cell_count]) == 1) {
        cell_count++;
    }

    bool won[MOST] = {false};
    int wins = 0;
    int first = 0;
    int last = 0;
    for (int turn = 0; turn < draw_count; turn++) {
        for (int b = 0; b < cell_count / AREA; b++) {
            if (!won[b] && cross_out(&cells[b * AREA], draws[turn])) {
                won[b] = true;
                last = sum_of(&cells[b * AREA]) * draws[turn];
                if (wins == 0) {
                    first = last;
                }
                wins++;
            }
        }
    }
    printf("Part 1: %d\nPart 2: %d\n", first, last);
    return 0;
}
