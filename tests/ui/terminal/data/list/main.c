#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "list.h"

int total;

int main(void) {
    int grid[2][3] = {{1, 20, 3}, {4, 5, 600}};
    int big[1000];
    struct {
        unsigned low : 1, high : 3;
    } bits = {0};
    bits.high = 5;
    Node *head = NULL;
    for (int i = 0; i < 3; i++) {
        head = push(head, 10 * i);
        big[500 + i] = i;
    }
    memmove(&grid[0][0], &grid[0][1], 2 * sizeof(int));
    total = sum(head);
    printf("total %d\n", total);
    free(head->next->next);
    free(head->next);
    free(head);
    return big[500];
}
