/* WRONG on purpose: it takes for granted that somebody has won. */
#include <stdio.h>

typedef struct {
    int won;
    int unmarked_sum;
} Board;

static Board *find_winner(Board *boards, int count) {
    for (int b = 0; b < count; b++) {
        if (boards[b].won) {
            return &boards[b];
        }
    }
    return NULL;
}

static int score_of(const Board *board, int number) {
    return board->unmarked_sum * number;
}

int main(void) {
    Board boards[2] = {{0, 46}, {0, 33}};
    Board *winner = find_winner(boards, 2);
    printf("Score: %d\n", score_of(winner, 11));
    return 0;
}
