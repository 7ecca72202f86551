/* Read a number of laps, at least 1, and then a runner's time for each.
 * Print the times from fastest to slowest, and then as they were run. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int count;
    int *times;
} Race;

static void sort_times(Race *race) {
    for (int i = 1; i < race->count; i++) {
        int time = race->times[i];
        int k = i;
        while (k > 0 && race->times[k - 1] > time) {
            race->times[k] = race->times[k - 1];
            k--;
        }
        race->times[k] = time;
    }
}

static void print_times(const char *label, const Race *race) {
    printf("%s:", label);
    for (int i = 0; i < race->count; i++) {
        printf(" %d", race->times[i]);
    }
    printf("\n");
}

int main(void) {
    Race race;
    if (scanf("%d", &race.count) != 1 || race.count < 1) {
        return 1;
    }
    race.times = calloc(race.count, sizeof(int));
    if (race.times == NULL) {
        return 1;
    }
    for (int i = 0; i < race.count; i++) {
        if (scanf("%d", &race.times[i]) != 1) {
            free(race.times);
            return 1;
        }
    }

    /* The copy needs an array of its own, since sorting writes to it. */
    Race sorted = race;
    sorted.times = calloc(race.count, sizeof(int));
    if (sorted.times == NULL) {
        free(race.times);
        return 1;
    }
    memcpy(sorted.times, race.times, race.count * sizeof(int));
    sort_times(&sorted);
    print_times("Sorted", &sorted);
    print_times("As run", &race);
    free(sorted.times);
    free(race.times);
    return 0;
}
