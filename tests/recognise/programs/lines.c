/* Reads line by line, keeps a count for each row and column, and plays each part on its own.
 * The argument picks a mistake. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int numbers[5][5];
    char hits[5][5];
    int in_row[5];
    int in_column[5];
    int latest_draw;
    int is_done;
} Board;

static int mistake;
static Board boards[100];
static int draws[200];
static int draw_count;

static void read_row(const char *line, int *row) {
    sscanf(line, "%d %d %d %d %d", &row[0], &row[1], &row[2], &row[3], &row[4]);
}

static int read_and_store_at_blank_lines(void) {
    char line[100];
    Board board = {0};
    int count = 0;
    int row = 0;
    while (fgets(line, sizeof line, stdin)) {
        if (line[0] != '\n') { /* CAUSE 1 */
            read_row(line, board.numbers[row++]);
        } else if (row == 5) {
            boards[count++] = board;
            row = 0;
        }
    }
    return count;
}

static int read_and_count_at_blank_lines(void) {
    char line[100];
    int count = 0;
    int row = 0;
    while (fgets(line, sizeof line, stdin)) {
        if (line[0] == '\n') { /* CAUSE 2 */
            if (row > 0) {
                count++;
            }
            row = 0;
            continue;
        }
        read_row(line, boards[count].numbers[row++]);
    }
    return count;
}

static int read_to_last_index(void) {
    char line[100];
    int index = -1;
    int row = 0;
    while (fgets(line, sizeof line, stdin)) {
        if (line[0] == '\n') {
            index++;
            row = 0;
        } else {
            read_row(line, boards[index].numbers[row++]);
        }
    }
    return index;
}

static void mark_and_want_both(Board *board, int draw) {
    for (int k = 0; k < 25; k++) {
        if (board->numbers[k / 5][k % 5] == draw) {
            board->hits[k / 5][k % 5] = 1;
            board->in_row[k / 5]++;
            board->in_column[k % 5]++;
            if (board->in_row[k / 5] == 5 && board->in_column[k % 5] == 5) { /* CAUSE 5 */
                board->is_done = 1;
            }
        }
    }
}

static void mark_and_want_four(Board *board, int draw) {
    for (int k = 0; k < 25; k++) {
        if (board->numbers[k / 5][k % 5] == draw) {
            board->hits[k / 5][k % 5] = 1;
            board->in_row[k / 5]++;
            board->in_column[k % 5]++;
            if (board->in_row[k / 5] == 4 || board->in_column[k % 5] == 4) { /* CAUSE 6 */
                board->is_done = 1;
            }
        }
    }
}

static void mark(Board *board, int draw) {
    for (int k = 0; k < 25; k++) {
        if (board->numbers[k / 5][k % 5] == draw) {
            board->latest_draw = draw;
            board->hits[k / 5][k % 5] = 1;
            board->in_row[k / 5]++;
            board->in_column[k % 5]++;
            if (board->in_row[k / 5] == 5 || board->in_column[k % 5] == 5) {
                board->is_done = 1;
            }
        }
    }
}

static int score(const Board *board, int draw) {
    int sum = 0;
    for (int k = 0; k < 25; k++) {
        if (board->hits[k / 5][k % 5] == (mistake == 8)) { /* CAUSE 8 */
            sum += board->numbers[k / 5][k % 5];
        }
    }
    return sum * draw;
}

/* Plays until so many boards have won, and gives the score of the latest. */
static int play(int limit, int wanted) {
    int latest = 0;
    for (int t = 0; t < draw_count && wanted > 0; t++) {
        for (int b = 0; b < limit; b++) { /* CAUSE 3 */
            if (boards[b].is_done) {
                continue;
            }
            if (mistake == 5) {
                mark_and_want_both(&boards[b], draws[t]);
            } else if (mistake == 6) {
                mark_and_want_four(&boards[b], draws[t]);
            } else {
                mark(&boards[b], draws[t]);
            }
            if (boards[b].is_done && wanted > 0) {
                latest = score(&boards[b], draws[t]);
                wanted--;
            }
        }
    }
    return latest;
}

static void reset(Board *board) {
    memset(board->hits, 0, sizeof board->hits);
    board->is_done = 0;
    if (mistake != 7) {
        memset(board->in_row, 0, sizeof board->in_row);
        memset(board->in_column, 0, sizeof board->in_column);
    }
}

int main(int argc, char **argv) {
    mistake = argc > 1 ? atoi(argv[1]) : 0;
    char line[1000];
    for (char *word = strtok(fgets(line, sizeof line, stdin), ","); word;
         word = strtok(NULL, ",")) {
        /* Mistake 9 pads a number of one digit with the last digit of the number before. */
        static char digits[3];
        memcpy(digits, word, mistake == 9 && word[1] == '\0' ? 1 : 2);
        draws[draw_count++] = atoi(digits);
    }
    int count;
    if (mistake == 1) {
        count = read_and_store_at_blank_lines();
    } else if (mistake == 2) {
        count = read_and_count_at_blank_lines();
    } else if (mistake == 3) {
        count = read_to_last_index();
    } else {
        count = read_to_last_index() + 1;
    }
    printf("Part 1: %d\n", play(count, 1));
    for (int b = 0; b < count; b++) {
        reset(&boards[b]);
    }
    if (mistake == 4) {
        printf("Part 2: %d\n", play(count - 1, 100)); /* CAUSE 4 */
    } else {
        printf("Part 2: %d\n", play(count, 100));
    }
    return 0;
}
