/* WRONG on purpose, in two ways that the compiler can see. */
#include <stdio.h>

static int fills(unsigned word, unsigned mask) {
    return word & mask == mask;
}

static int score(int unmarked_sum, int number) {
    return unmarked_sum;
}

int main(void) {
    if (fills(1, 7)) {
        printf("Bingo! The score is %d.\n", score(46, 11));
    }
    return 0;
}
