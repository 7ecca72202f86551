/* Counts, flags and sums that are set in the wrong place, and diagonals. The argument picks a
 * mistake. Mistakes 4 and 5 lack a reset, so the resets that they have may not be blamed. */
#include <stdio.h>
#include <stdlib.h>

static int mistake;
static int numbers[100][5][5];
static char hits[100][5][5];

static int has_column(int b) {
    for (int j = 0; j < 5; j++) {
        if (hits[b][0][j] && hits[b][1][j] && hits[b][2][j] && hits[b][3][j] && hits[b][4][j]) {
            return 1;
        }
    }
    return 0;
}

static int has_row(int b) {
    for (int i = 0; i < 5; i++) {
        if (hits[b][i][0] + hits[b][i][1] + hits[b][i][2] + hits[b][i][3] + hits[b][i][4] == 5) {
            return 1;
        }
    }
    return 0;
}

static int has_row_by_one_count(int b) {
    int count = 0; /* CAUSE 1 */
    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < 5; j++) {
            if (!hits[b][i][j]) {
                continue;
            }
            count++;
            if (count == 5) {
                return 1;
            }
        }
    }
    return 0;
}

static int has_row_by_one_flag(int b) {
    int is_full = 1; /* CAUSE 2 */
    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < 5; j++) {
            if (!hits[b][i][j]) {
                is_full = 0;
            }
        }
        if (is_full) {
            return 1;
        }
    }
    return 0;
}

static int has_lane_but_resets_rows_only(int b) {
    int count;
    for (int i = 0; i < 5; i++) {
        count = 0;
        for (int j = 0; j < 5; j++) {
            count += hits[b][i][j];
        }
        if (count == 5) {
            return 1;
        }
    }
    for (int j = 0; j < 5; j++) {
        for (int i = 0; i < 5; i++) {
            count += hits[b][i][j];
        }
        if (count == 5) {
            return 1;
        }
    }
    return 0;
}

static int has_row_but_seldom_resets(int b) {
    int count = 0;
    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < 5; j++) {
            count += hits[b][i][j];
        }
        if (count == 5) {
            return 1;
        }
        if (count > 5) {
            count = 0;
        }
    }
    return 0;
}

static int has_diagonal(int b) {
    int falling = 0;
    int rising = 0;
    for (int i = 0; i < 5; i++) {
        falling += hits[b][i][i];    /* CAUSE 6 */
        rising += hits[b][4 - i][i]; /* CAUSE 6 */
    }
    return falling == 5 || rising == 5;
}

static int wins(int b) {
    switch (mistake) {
    case 1:
        return has_column(b) || has_row_by_one_count(b);
    case 2:
        return has_column(b) || has_row_by_one_flag(b);
    case 4:
        return has_lane_but_resets_rows_only(b);
    case 5:
        return has_column(b) || has_row_but_seldom_resets(b);
    case 6:
        return has_column(b) || has_row(b) || has_diagonal(b);
    default:
        return has_column(b) || has_row(b);
    }
}

static void mark(int b, int draw) {
    for (int k = 0; k < 25; k++) {
        if (numbers[b][k / 5][k % 5] == draw) {
            hits[b][k / 5][k % 5] = 1;
        }
    }
}

static int score(int b, int draw) {
    int sum = 0;
    for (int k = 0; k < 25; k++) {
        if (!hits[b][k / 5][k % 5]) {
            sum += numbers[b][k / 5][k % 5];
        }
    }
    return sum * draw;
}

int main(int argc, char **argv) {
    mistake = argc > 1 ? atoi(argv[1]) : 0;
    int draws[200];
    int draw_count = 0;
    char comma = ',';
    while (comma == ',' && scanf("%d%c", &draws[draw_count], &comma) == 2) {
        draw_count++;
    }
    int n = 0;
    while (n < 2500 && scanf("%d", &numbers[n / 25][n / 5 % 5][n % 5]) == 1) {
        n++;
    }
    char is_done[100] = {0};
    int scores[100] = {0};
    int winners = 0;
    int total = 0; /* CAUSE 3 */
    for (int t = 0; t < draw_count; t++) {
        for (int b = 0; b < n / 25; b++) {
            if (is_done[b]) {
                continue;
            }
            mark(b, draws[t]);
            if (!wins(b)) {
                continue;
            }
            is_done[b] = 1;
            if (mistake != 3) {
                scores[winners++] = score(b, draws[t]);
                continue;
            }
            for (int k = 0; k < 25; k++) {
                if (!hits[b][k / 5][k % 5]) {
                    total += numbers[b][k / 5][k % 5];
                }
            }
            scores[winners++] = total * draws[t];
        }
    }
    /* A board between a label and its answer is no answer. */
    printf("Part 1\n1 2 3 4 5\nScore: %d\n", scores[0]);
    printf("Part 2\n1 2 3 4 5\nScore: %d\n", scores[winners > 0 ? winners - 1 : 0]);
    return 0;
}
