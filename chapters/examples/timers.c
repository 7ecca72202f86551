/* Kitchen timers. It is WRONG on purpose: chapter 14 tells how. */
#include <stdio.h>

typedef struct {
    const char *dish;
    int minutes;
} Timer;

int main(void) {
    Timer timers[3] = {{"tea", 2}, {"eggs", 4}, {"rice", 9}};
    int count = 3;
    for (int clock = 1; count > 0; clock++) {
        for (int i = 0; i < count; i++) {
            timers[i].minutes--;
            if (timers[i].minutes == 0) {
                printf("Minute %d: %s\n", clock, timers[i].dish);
                count--;
                for (int k = i; k < count; k++) {
                    timers[k] = timers[k + 1];
                }
            }
        }
    }
    return 0;
}
