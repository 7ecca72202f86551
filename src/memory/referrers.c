/*
 * A block's list holds every pointer that ever led to it, in the order of their writes. A loop may
 * have made a million of them, each one short-lived. To pass over those quickly, each entry knows
 * the nearest earlier one that lasts longer: if this one is over, so are all those in between.
 */
#include "memory/referrers.h"

#include <stdlib.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "memory/words.h"

enum { OLDEST_FEW = 4 };

typedef struct {
    int write;       /* It made the pointer. */
    int overwritten; /* The next write to the same word, or NOT_ENDED. */
    int last_step;   /* After this step the pointer is overwritten, or its object has ended. */
    int outlasted_by;
} Referrer;

struct Referrers {
    const Memory *memory;
    int *starts; /* The list of object `n` runs from `starts[n]` to before `starts[n + 1]`. */
    Referrer *entries;
    int *resize_starts; /* In the same way, by storage: the blocks that `realloc` made of it. */
    int *resizes;
};

bool object_exists_at(const Memory *memory, int object, RunPoint point) {
    const MemoryObject *row = &memory->objects[object];
    if (row->born > point.step) {
        return false;
    }
    if (point.write == NO_ID) {
        return point.step < row->died;
    }
    if (row->call != NO_ID && memory->calls[row->call].end_write <= point.write) {
        return false;
    }
    return point.step <= row->died;
}

static bool points_at_block(const Memory *memory, const MemoryWrite *write) {
    return write->target != NO_ID && memory->objects[write->target].variable == NO_ID;
}

static int by_write(const void *a, const void *b) {
    return ((const Referrer *)a)->write - ((const Referrer *)b)->write;
}

static Referrer referrer_at(const Memory *memory, int position) {
    int index = memory->by_place[position];
    const MemoryWrite *write = &memory->writes[index];
    Referrer entry = {index, NOT_ENDED, memory->objects[write->object].died, 0};
    if (position + 1 < memory->write_count) {
        const MemoryWrite *next = &memory->writes[memory->by_place[position + 1]];
        if (writes_share_word(memory, write, next)) {
            entry.overwritten = memory->by_place[position + 1];
            entry.last_step = next->step;
        }
    }
    /* A pointer in a block moves with `realloc`, so there the end of the object settles nothing. */
    if (memory->objects[write->object].kind == OBJECT_HEAP && entry.overwritten == NOT_ENDED) {
        entry.last_step = NOT_ENDED;
    }
    return entry;
}

static void link_list(Referrer *entries, int start, int end) {
    qsort(entries + start, (size_t)(end - start), sizeof *entries, by_write);
    for (int i = start; i < end; i++) {
        int earlier = i - 1;
        while (earlier >= start && entries[earlier].last_step <= entries[i].last_step) {
            earlier = entries[earlier].outlasted_by;
        }
        entries[i].outlasted_by = earlier;
    }
}

static void list_resizes(const Memory *memory, Referrers *referrers) {
    int *starts = allocate((size_t)memory->object_count + 2, sizeof(int));
    for (int i = 0; i < memory->object_count; i++) {
        if (memory->objects[i].storage != i) {
            starts[memory->objects[i].storage + 2]++;
        }
    }
    for (int i = 0; i < memory->object_count; i++) {
        starts[i + 2] += starts[i + 1];
    }
    referrers->resize_starts = starts;
    referrers->resizes = allocate((size_t)starts[memory->object_count + 1], sizeof(int));
    for (int i = 0; i < memory->object_count; i++) {
        if (memory->objects[i].storage != i) {
            referrers->resizes[starts[memory->objects[i].storage + 1]++] = i;
        }
    }
}

Referrers *referrers_new(const Memory *memory) {
    /* A counting sort. While it fills the lists, `starts[n + 1]` is the end of list `n` so far. */
    int *starts = allocate((size_t)memory->object_count + 2, sizeof(int));
    for (int i = 0; i < memory->write_count; i++) {
        if (points_at_block(memory, &memory->writes[i])) {
            starts[memory->writes[i].target + 2]++;
        }
    }
    for (int i = 0; i < memory->object_count; i++) {
        starts[i + 2] += starts[i + 1];
    }
    Referrer *entries = allocate((size_t)starts[memory->object_count + 1], sizeof *entries);
    for (int position = 0; position < memory->write_count; position++) {
        const MemoryWrite *write = &memory->writes[memory->by_place[position]];
        if (points_at_block(memory, write)) {
            entries[starts[write->target + 1]++] = referrer_at(memory, position);
        }
    }
    for (int i = 0; i < memory->object_count; i++) {
        link_list(entries, starts[i], starts[i + 1]);
    }
    Referrers *referrers = allocate(1, sizeof *referrers);
    *referrers = (Referrers){.memory = memory, .starts = starts, .entries = entries};
    list_resizes(memory, referrers);
    return referrers;
}

void referrers_free(Referrers *referrers) {
    if (referrers) {
        free(referrers->starts);
        free(referrers->entries);
        free(referrers->resize_starts);
        free(referrers->resizes);
        free(referrers);
    }
}

int referrers_successor(const Referrers *referrers, RunPoint point, int object) {
    const MemoryObject *objects = referrers->memory->objects;
    int start = referrers->resize_starts[objects[object].storage];
    int low = start;
    int high = referrers->resize_starts[objects[object].storage + 1];
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (objects[referrers->resizes[middle]].born <= point.step) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > start ? referrers->resizes[low - 1] : objects[object].storage;
}

static bool still_holds(const Referrers *referrers, RunPoint point, const Referrer *entry) {
    int object = referrers->memory->writes[entry->write].object;
    return entry->overwritten >= point.end_write &&
           object_exists_at(referrers->memory, referrers_successor(referrers, point, object),
                            point);
}

int referrers_find(const Referrers *referrers, RunPoint point, int block, int *writes, int most) {
    const Referrer *entries = referrers->entries;
    int start = referrers->starts[block];
    int end = start;
    int high = referrers->starts[block + 1];
    while (end < high) {
        int middle = end + (high - end) / 2;
        if (entries[middle].write < point.end_write) {
            end = middle + 1;
        } else {
            high = middle;
        }
    }
    int count = 0;
    int oldest_end = min_int(start + OLDEST_FEW, end);
    for (int i = start; i < oldest_end && count < most; i++) {
        if (still_holds(referrers, point, &entries[i])) {
            writes[count++] = entries[i].write;
        }
    }
    int i = end - 1;
    while (i >= oldest_end && count < most) {
        if (entries[i].last_step < point.step) {
            i = entries[i].outlasted_by;
            continue;
        }
        if (still_holds(referrers, point, &entries[i])) {
            writes[count++] = entries[i].write;
        }
        i--;
    }
    return count;
}
