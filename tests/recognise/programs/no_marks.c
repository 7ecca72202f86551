/* No marks at all. With the argument 0 it searches the draws so far for each cell, with 1 it looks
 * up the turn of each number, and with 2 it looks the draw up in a table of places. All are right.
 */
#include <stdio.h>
#include <stdlib.h>

static int way;
static int draws[200];
static int draw_count;
static int cells[100][25];
static int turn_of[100];
static int place_of[100][100];
static int hit[100][25];

static int is_drawn(int b, int k, int t) {
    if (way == 1) {
        return turn_of[cells[b][k]] <= t;
    }
    if (way == 2) {
        return hit[b][k];
    }
    for (int earlier = 0; earlier <= t; earlier++) {
        if (draws[earlier] == cells[b][k]) {
            return 1;
        }
    }
    return 0;
}

static int has_line(int b, int t) {
    for (int i = 0; i < 5; i++) {
        int across = 0;
        int down = 0;
        while (across < 5 && is_drawn(b, 5 * i + across, t)) {
            across++;
        }
        while (down < 5 && is_drawn(b, 5 * down + i, t)) {
            down++;
        }
        if (across == 5 || down == 5) {
            return 1;
        }
    }
    return 0;
}

int main(int argc, char **argv) {
    way = argc > 1 ? atoi(argv[1]) : 0;
    while (scanf("%d", &draws[draw_count]) == 1) {
        turn_of[draws[draw_count]] = draw_count;
        draw_count++;
        if (getchar() != ',') {
            break;
        }
    }
    int n = 0;
    while (n < 2500 && scanf("%d", &cells[n / 25][n % 25]) == 1) {
        place_of[n / 25][cells[n / 25][n % 25]] = n % 25 + 1;
        n++;
    }
    int won[100] = {0};
    int first = -1;
    int last = -1;
    for (int t = 0; t < draw_count; t++) {
        for (int b = 0; b < n / 25; b++) {
            if (way == 2 && place_of[b][draws[t]] > 0) {
                hit[b][place_of[b][draws[t]] - 1] = 1;
            }
            if (!won[b] && has_line(b, t)) {
                won[b] = 1;
                int sum = 0;
                for (int k = 0; k < 25; k++) {
                    if (!is_drawn(b, k, t)) {
                        sum += cells[b][k];
                    }
                }
                last = sum * draws[t];
                first = first < 0 ? last : first;
            }
        }
    }
    printf("Part 1: %d\nPart 2: %d\n", first, last);
    return 0;
}
