/* Adds up each row of a board, and finds the largest sum. */
#include <stdio.h>

static int row_sum(const int *cells, int row) {
    int sum = 0;
    for (int column = 0; column < 3; column++) {
        sum += cells[row * 3 + column];
    }
    return sum;
}

int main(void) {
    int cells[9] = {5, 3, 11, 7, 12, 9, 15, 4, 6};
    int best = 0;
    for (int row = 0; row < 3; row++) {
        int total = row_sum(cells, row);
        if (total > best) {
            best = total;
        }
    }
    printf("Best row: %d\n", best);
    return 0;
}
