#include "replay/frees.h"

#include <stdlib.h>

#include "base/allocate.h"

static int compare_blocks(const void *a, const void *b) {
    const FreedBlock *first = a;
    const FreedBlock *second = b;
    if (first->step != second->step) {
        return first->step - second->step;
    }
    return first->number - second->number;
}

Frees frees_of(const Memory *memory) {
    /* The blocks that `realloc` makes of each other share a storage. Only the newest is freed. */
    int *newest = allocate((size_t)memory->object_count, sizeof(int));
    for (int i = 0; i < memory->object_count; i++) {
        newest[memory->objects[i].storage] = i;
    }
    Frees frees = {allocate((size_t)memory->object_count, sizeof(FreedBlock)), 0};
    for (int i = 0; i < memory->object_count; i++) {
        const MemoryObject *block = &memory->objects[i];
        if (block->kind == OBJECT_HEAP && block->died != NOT_ENDED && newest[block->storage] == i) {
            frees.items[frees.count] = (FreedBlock){block->died, block->number};
            frees.count++;
        }
    }
    free(newest);
    qsort(frees.items, (size_t)frees.count, sizeof(FreedBlock), compare_blocks);
    return frees;
}

const FreedBlock *frees_at(const Frees *frees, int step, int *count) {
    int low = 0;
    int high = frees->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (frees->items[middle].step < step) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    int end = low;
    while (end < frees->count && frees->items[end].step == step) {
        end++;
    }
    *count = end - low;
    return &frees->items[low];
}
