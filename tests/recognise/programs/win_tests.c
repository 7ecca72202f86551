/* Tests for a win, and the code around them, wrong in one line. The argument picks a mistake.
 * Mistakes 9 and 10 misuse a test that is right, so none of its lines may be blamed. */
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int numbers[5][5];
    char hits[5][5];
    int is_done;
} Board;

static int mistake;
static Board boards[100];

static int wins(const Board *board) {
    for (int i = 0; i < 5; i++) {
        int across = 0;
        int down = 0;
        for (int j = 0; j < 5; j++) {
            across += board->hits[i][j];
            down += board->hits[j][i];
        }
        if (across == 5 || down == 5) {
            return 1;
        }
    }
    return 0;
}

static int wins_both_ways(const Board *board) {
    for (int i = 0; i < 5; i++) {
        int across = 0;
        int down = 0;
        for (int j = 0; j < 5; j++) {
            across += board->hits[i][j];
            down += board->hits[j][i];
        }
        if (across == 5 && down == 5) { /* CAUSE 1 */
            return 1;
        }
    }
    return 0;
}

static int wins_with_four(Board board) {
    for (int i = 0; i < 5; i++) {
        int across = 0;
        for (int j = 0; j < 5; j++) {
            if (board.hits[i][j]) {
                across++;
            }
        }
        if (across >= 4) { /* CAUSE 2 */
            return 1;
        }
    }
    return 0;
}

static int wins_with_a_short_row(const Board *board) {
    for (int i = 0; i < 5; i++) {
        int is_full = 1;
        for (int j = 1; j < 5; j++) { /* CAUSE 3 */
            is_full &= board->hits[i][j];
        }
        if (is_full) {
            return 1;
        }
    }
    return 0;
}

static int wins_but_for_a_column(const Board *board) {
    int found = 0;
    for (int i = 0; i < 5; i++) {
        int j = 0;
        while (j < 5 && board->hits[i][j]) {
            j++;
        }
        found |= j == 5;
    }
    for (int j = 0; j < 4; j++) { /* CAUSE 4 */
        int i = 0;
        while (i < 5 && board->hits[i][j]) {
            i++;
        }
        found |= i == 5;
    }
    return found;
}

static int wins_with_old_counts(const Board *board) {
    int across = 0; /* CAUSE 5 */
    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < 5; j++) {
            across += board->hits[i][j];
        }
        if (across == 5) {
            return 1;
        }
    }
    return 0;
}

static int wins_with_rows_twice(const Board *board) {
    for (int i = 0; i < 5; i++) {
        int across = 0;
        int down = 0;
        for (int j = 0; j < 5; j++) {
            across += board->hits[i][j];
            down += board->hits[i][j];
        }
        if (across == 5 || down == 5) {
            return 1;
        }
    }
    return 0;
}

static int wins_by_the_last_cell(const Board *board) {
    for (int i = 0; i < 5; i++) {
        int across = 0;
        for (int j = 0; j < 5; j++) {
            across = board->hits[i][j] != 0; /* CAUSE 13 */
        }
        if (across) {
            return 1;
        }
    }
    return 0;
}

static int is_winner(const Board *board) {
    switch (mistake) {
    case 1:
        return wins_both_ways(board);
    case 2:
        return wins_with_four(*board);
    case 3:
        return wins_with_a_short_row(board);
    case 4:
        return wins_but_for_a_column(board);
    case 5:
        return wins_with_old_counts(board);
    case 6:
        return wins_with_rows_twice(board);
    case 9:
        return wins(board) && board->hits[2][2];
    case 10:
        return wins(board) || (board->hits[0][0] && board->hits[2][2] && board->hits[4][4]);
    case 13:
        return wins_by_the_last_cell(board);
    case 15:
        return !wins(board); /* CAUSE 15 */
    default:
        return wins(board);
    }
}

static int score(const Board *board, int draw) {
    int sum = 0;
    for (int k = 0; k < 25; k++) {
        if (!board->hits[k / 5][k % 5] && mistake == 7) {
            sum = board->numbers[k / 5][k % 5]; /* CAUSE 7 */
        } else if (!board->hits[k / 5][k % 5]) {
            sum += board->numbers[k / 5][k % 5];
        }
    }
    return sum * draw;
}

static void mark(Board *board, int draw) {
    for (int k = 0; k < 25; k++) {
        if ((board->numbers[k / 5][k % 5] == draw) != (mistake == 11)) { /* CAUSE 11 */
            board->hits[k / 5][k % 5] = 1;
        }
    }
}

int main(int argc, char **argv) {
    mistake = argc > 1 ? atoi(argv[1]) : 0;
    int draws[200];
    int draw_count = 0;
    char comma = ',';
    while (comma == ',' && scanf("%d%c", &draws[draw_count], &comma) == 2) {
        draw_count++;
    }
    int count = 0;
    for (int corner; count < 100 && scanf("%d", &corner) == 1; count++) {
        boards[count].numbers[0][0] = corner;
        for (int k = 1; k < 25; k++) {
            scanf("%d", &boards[count].numbers[k / 5][k % 5]);
        }
    }
    int limit = count;
    if (mistake == 8) {
        limit = count - 1; /* CAUSE 8 */
    }
    int first = -1;
    int last = -1;
    int t = 0;
    while (t < draw_count) {
        for (int b = 0; b < limit; b++) {
            if (boards[b].is_done) {
                continue;
            }
            mark(&boards[b], draws[t]);
            if (is_winner(&boards[b])) {
                boards[b].is_done = 1;
                last = score(&boards[b], mistake == 12 ? t : draws[t]); /* CAUSE 12 */
                if (mistake == 14) {
                    last = score(&boards[b], draws[t - 1]); /* CAUSE 14 */
                }
                first = first < 0 ? last : first;
            }
        }
        t++;
    }
    printf("Part 1: %d\nPart 2: %d\n", first, last);
    return 0;
}
