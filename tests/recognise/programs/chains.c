/* For each number, a list of the cells that hold it. A new cell goes at the end of its list. */
#include <stdio.h>
#include <stdlib.h>

typedef struct Link {
    struct Link *next;
    int board;
    int cell;
} Link;

static Link *lists[100];
static int numbers[100][25];
static int in_lane[100][10];
static char is_done[100];

static int score(int board, int draw) {
    int sum = 0;
    for (int k = 0; k < 25; k++) {
        if (numbers[board][k] > 0) {
            sum += numbers[board][k];
        }
    }
    return sum * draw;
}

int main(void) {
    int draws[200];
    int draw_count = 0;
    char comma = ',';
    while (comma == ',' && scanf("%d%c", &draws[draw_count], &comma) == 2) {
        draw_count++;
    }
    int number;
    for (int n = 0; n < 2500 && scanf("%d", &number) == 1; n++) {
        numbers[n / 25][n % 25] = number;
        Link **end = &lists[number];
        while (*end) {
            end = &(*end)->next;
        }
        *end = calloc(1, sizeof(Link));
        (*end)->board = n / 25;
        (*end)->cell = n % 25;
    }
    int first = -1;
    int last = -1;
    for (int t = 0; t < draw_count; t++) {
        for (const Link *link = lists[draws[t]]; link; link = link->next) {
            int board = link->board;
            if (is_done[board]) {
                continue;
            }
            numbers[board][link->cell] = -1;
            int across = ++in_lane[board][link->cell / 5];
            int down = ++in_lane[board][5 + link->cell % 5];
            if (across == 5 || down == 5) {
                is_done[board] = 1;
                last = score(board, draws[t]);
                first = first < 0 ? last : first;
            }
        }
    }
    printf("Part 1: %d\nPart 2: %d\n", first, last);
    return 0;
}
