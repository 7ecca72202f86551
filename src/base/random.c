#include "base/random.h"

/* The SplitMix64 method: count in large odd steps, and scramble the count. */
int random_below(Random *random, int limit) {
    uint64_t bits = random->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    bits ^= bits >> 31;
    return (int)((bits >> 32) * (uint64_t)limit >> 32);
}

void random_shuffle(Random *random, int *items, int count, int wanted) {
    for (int i = 0; i < wanted; i++) {
        int other = i + random_below(random, count - i);
        int item = items[other];
        items[other] = items[i];
        items[i] = item;
    }
}
