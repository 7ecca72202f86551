/* WRONG on purpose: it waits for a number that is never drawn. */
#include <stdio.h>

static int turn_of(const int *draws, int number) {
    int turn = 0;
    while (draws[turn] != number) {
        turn++;
    }
    return turn + 1;
}

int main(void) {
    int draws[3] = {14, 6, 9};
    printf("0 is drawn on turn %d.\n", turn_of(draws, 0));
    return 0;
}
