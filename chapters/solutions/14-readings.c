/* A thermometer in an oven gives a negative number when it fails. Read
 * up to 100 readings, take the failed ones out of the array, and print
 * those that are left, in their order. */
#include <stdio.h>

enum { MOST = 100 };

/* Returns how many readings are left. */
static int drop_failed(int *readings, int count) {
    for (int i = 0; i < count; i++) {
        if (readings[i] < 0) {
            count--;
            for (int k = i; k < count; k++) {
                readings[k] = readings[k + 1];
            }
            i--; /* Slot i holds a reading that is yet to be seen. */
        }
    }
    return count;
}

int main(void) {
    int readings[MOST];
    int count = 0;
    while (count < MOST && scanf("%d", &readings[count]) == 1) {
        count++;
    }
    count = drop_failed(readings, count);
    printf("Kept %d:", count);
    for (int i = 0; i < count; i++) {
        printf(" %d", readings[i]);
    }
    printf("\n");
    return 0;
}
