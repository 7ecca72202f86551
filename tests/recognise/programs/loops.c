/* Numbers and marks side by side in a struct. Each mistake, which the argument picks, is a line of
 * its own with a wrong constant or a wrong word, as a learner would write it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int numbers[5][5];
    char hits[5][5];
    int is_done;
} Board;

static int mistake;
static Board boards[100];
static int first = -1;
static int last = -1;

static int lane_is_full(const Board *board, int i) {
    int across = 0;
    int down = 0;
    for (int j = 0; j < 5; j++) {
        across += board->hits[i][j];
        down += board->hits[j][i];
    }
    return across == 5 || down == 5;
}

static int wins(const Board *board) {
    int found = 0;
    if (mistake == 1) {
        for (int i = 0; i < 4; i++) { /* CAUSE 1 */
            found |= lane_is_full(board, i);
        }
        return found;
    }
    for (int i = 0; i < 5; i++) {
        found |= lane_is_full(board, i);
    }
    return found;
}

static int score(const Board *board, int draw) {
    int sum = 0;
    for (int k = 0; k < 25; k++) {
        if (board->hits[k / 5][k % 5] == (mistake == 3)) { /* CAUSE 3 */
            sum += board->numbers[k / 5][k % 5];
        }
    }
    return sum * draw;
}

static void play(Board *board, int draw) {
    for (int k = 0; k < 25; k++) {
        if (board->numbers[k / 5][k % 5] == draw) {
            board->hits[k / 5][k % 5] = 1;
        }
    }
    if (wins(board)) {
        board->is_done = 1;
        last = score(board, draw);
        if (first < 0) {
            first = last;
        }
    }
}

static void play_turn(int count, int draw) {
    if (mistake == 2) {
        for (int b = 1; b < count; b++) { /* CAUSE 2 */
            if (!boards[b].is_done) {
                play(&boards[b], draw);
            }
        }
    } else if (mistake == 4) {
        for (int b = 0; b < count; b++) {
            if (boards[b].is_done) {
                break; /* CAUSE 4 */
            }
            play(&boards[b], draw);
        }
    } else {
        for (int b = 0; b < count; b++) {
            if (!boards[b].is_done) {
                play(&boards[b], draw);
            }
        }
    }
}

int main(int argc, char **argv) {
    mistake = argc > 1 ? atoi(argv[1]) : 0;
    char small_line[256];
    char large_line[1000];
    char *line = mistake == 5 ? fgets(small_line, sizeof small_line, stdin)
                              : fgets(large_line, sizeof large_line, stdin);
    int draws[200];
    int draw_count = 0;
    for (char *word = strtok(line, ","); word; word = strtok(NULL, ",")) {
        draws[draw_count++] = atoi(word);
    }
    int n = 0;
    while (n < 2500 && scanf("%d", &boards[n / 25].numbers[n / 5 % 5][n % 5]) == 1) {
        n++;
    }
    for (int t = 0; t < draw_count; t++) {
        play_turn(n / 25, draws[t]);
    }
    printf("Part 1: %d\nPart 2: %d\n", first, last);
    return 0;
}
