/* A stand-alone solver for bingo check to try. It reads input.txt, and takes exactly 100 draws and
 * 100 boards. With any argument it never tests the right column. */
#include <stdio.h>

enum { COUNT = 100, SIDE = 5 };

static int winning_turn(int turns[SIDE][SIDE], int columns) {
    int best = COUNT;
    for (int i = 0; i < SIDE; i++) {
        int row = 0;
        int column = i < columns ? 0 : COUNT;
        for (int k = 0; k < SIDE; k++) {
            row = turns[i][k] > row ? turns[i][k] : row;
            column = turns[k][i] > column ? turns[k][i] : column;
        }
        best = row < best ? row : best;
        best = column < best ? column : best;
    }
    return best;
}

/* As in many a quick solution, a read that fails goes unnoticed. */
static int next_number(FILE *file) {
    int number;
    return fscanf(file, "%d,", &number) == 1 ? number : 0;
}

int main(int argc, char **argv) {
    (void)argv;
    FILE *file = fopen("input.txt", "r");
    if (!file) {
        return 1;
    }
    int draws[COUNT + 1] = {0};
    int turn_of[COUNT] = {0};
    for (int turn = 0; turn < COUNT; turn++) {
        draws[turn] = next_number(file);
        turn_of[draws[turn]] = turn;
    }
    int turns[] = {COUNT, -1};
    int scores[] = {0, 0};
    for (int board = 0; board < COUNT; board++) {
        int cells[SIDE][SIDE];
        for (int i = 0; i < SIDE * SIDE; i++) {
            cells[i / SIDE][i % SIDE] = turn_of[next_number(file)];
        }
        int turn = winning_turn(cells, argc > 1 ? SIDE - 1 : SIDE);
        int sum = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            sum += cells[i / SIDE][i % SIDE] > turn ? draws[cells[i / SIDE][i % SIDE]] : 0;
        }
        for (int part = 0; part < 2; part++) {
            if (part == 0 ? turn < turns[0] : turn >= turns[1]) {
                turns[part] = turn;
                scores[part] = sum * draws[turn];
            }
        }
    }
    fclose(file);
    printf("%d %d\n", scores[0], scores[1]);
    return 0;
}
