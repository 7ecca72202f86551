#include "learner/recorder/repeats.h"

#include <string.h>

static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ (hash >> 32);
}

/* The addresses of variables are left out, since the sanitizer moves the locals of each call. */
void repeats_take(Repeats *repeats, const LogRecord *record) {
    uint64_t a = record->a;
    if (record->kind == LOG_LOAD || record->kind == LOG_STORE || record->kind == LOG_VARIABLE_AT) {
        a = 0;
    }
    repeats->current = mix(mix(repeats->current + record->pc, a), record->b);
}

bool repeats_end_step(Repeats *repeats, int depth) {
    uint64_t *hashes = repeats->hashes;
    hashes[repeats->count] = mix(repeats->current, (uint64_t)depth);
    repeats->count++;
    repeats->current = 0;
    if (repeats->count < REPEAT_WINDOW) {
        return false;
    }
    repeats->count = 0;
    for (size_t round = 1; round <= LONGEST_ROUND; round++) {
        if (memcmp(hashes, hashes + round, (REPEAT_WINDOW - round) * sizeof *hashes) == 0) {
            return true;
        }
    }
    return false;
}
