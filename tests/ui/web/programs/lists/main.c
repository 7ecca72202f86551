/* A linked list, a shallow copy, a grid and a long array, for the page to draw. */
#include <stdio.h>
#include <stdlib.h>

#include "list.h"

typedef struct {
    char name[8];
    int *scores;
} Team;

int squares[500];

int main(void) {
    int grid[2][3] = {{1, 2, 3}, {4, 5, 600}};
    int total;
    Node *head = NULL;
    for (int i = 1; i <= 3; i++) {
        head = push(head, 10 * i);
    }
    Team home = {"<b>red", calloc(3, sizeof(int))};
    Team copy = home;
    copy.scores[1] = grid[1][1];
    squares[300] = 90000;
    total = sum_of(head);
    printf("total ");
    printf("%d\n", total);
    free(home.scores);
    return 0;
}
