/* Stage 1: a solution. */
#include <stdio.h>

enum { MAX_DRAWS = 100 };

/* Reads the first line into `draws`. Returns how many there are. */
static int read_draws(int draws[]) {
    int count = 0;
    while (count < MAX_DRAWS && scanf("%d", &draws[count]) == 1) {
        count++;
        if (getchar() != ',') {
            break; /* The line has ended. */
        }
    }
    return count;
}

int main(void) {
    int draws[MAX_DRAWS];
    int draw_count = read_draws(draws);

    printf("Count: %d\n", draw_count);
    printf("Draws:");
    for (int t = 0; t < draw_count; t++) {
        printf(" %d", draws[t]);
    }
    printf("\n");
    return 0;
}
