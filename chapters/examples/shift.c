/* WRONG on purpose: it marks the last cell of a board of 6 by 6. */
#include <stdint.h>
#include <stdio.h>

int main(void) {
    uint64_t word = 0;
    int cell = 35;
    word |= 1 << cell;
    printf("The word is %llx.\n", (unsigned long long)word);
    return 0;
}
