/* WRONG on purpose: it takes new memory to be empty. */
#include <stdio.h>
#include <stdlib.h>

static int count_hits(const int *hits, int area) {
    int count = 0;
    for (int cell = 0; cell < area; cell++) {
        if (hits[cell]) {
            count++;
        }
    }
    return count;
}

int main(void) {
    int *hits = malloc(9 * sizeof(int));
    if (hits == NULL) {
        return 1;
    }
    hits[4] = 1;
    printf("Hits: %d\n", count_hits(hits, 9));
    free(hits);
    return 0;
}
