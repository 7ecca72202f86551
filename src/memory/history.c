/* The writes to a place are neighbours in Memory::by_place, so each answer takes one pass. */
#include "memory/history.h"

#include <stdlib.h>

#include "memory/place_writes.h"
#include "memory/words.h"

static WriteRange candidates(const Memory *memory, MemoryPlace place) {
    int size = place_size(memory, place);
    if (size == 0) {
        return (WriteRange){0, 0};
    }
    return writes_to(memory, place.object, place.offset, size);
}

/* Setting a bit-field rewrites its neighbours' bytes too, so for one only a change is evidence. */
static bool counts(const Memory *memory, int position, MemoryPlace place, bool must_change) {
    int write = memory->by_place[position];
    if (!write_is_programs(&memory->writes[write]) || !write_touches(memory, write, place)) {
        return false;
    }
    if (must_change || (place.bit_size > 0 && memory->writes[write].kind == WRITE_STORE)) {
        return write_changes(memory, position, place);
    }
    return true;
}

static int last_before(const Memory *memory, MemoryPlace place, int moment, bool must_change) {
    WriteRange range = candidates(memory, place);
    int last = NO_ID;
    for (int i = range.end - 1; i >= range.start; i--) {
        int write = memory->by_place[i];
        if (write < moment && write > last && counts(memory, i, place, must_change)) {
            last = write;
        }
    }
    return last;
}

int history_last_write(const Memory *memory, MemoryPlace place, int step) {
    return last_before(memory, place, moment_after_step(memory, step), false);
}

int history_previous_change(const Memory *memory, MemoryPlace place, int step) {
    return last_before(memory, place, moment_after_step(memory, step - 1), true);
}

int history_next_change(const Memory *memory, MemoryPlace place, int step) {
    WriteRange range = candidates(memory, place);
    int moment = moment_after_step(memory, step);
    int next = NOT_ENDED;
    for (int i = range.start; i < range.end; i++) {
        int write = memory->by_place[i];
        if (write >= moment && write < next && counts(memory, i, place, true)) {
            next = write;
        }
    }
    return next == NOT_ENDED ? NO_ID : next;
}

static int ascending(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

void history_list(const Memory *memory, MemoryPlace place, Numbers *writes) {
    WriteRange range = candidates(memory, place);
    writes->count = 0;
    bool is_sorted = true;
    for (int i = range.start; i < range.end; i++) {
        int write = memory->by_place[i];
        if (!counts(memory, i, place, false) ||
            (memory->writes[write].continues && write_touches(memory, write - 1, place))) {
            continue;
        }
        if (writes->count > 0 && write < writes->items[writes->count - 1]) {
            is_sorted = false;
        }
        numbers_append(writes, &write, 1);
    }
    if (!is_sorted) {
        qsort(writes->items, writes->count, sizeof(int), ascending);
    }
}

void history_text(const MemoryView *view, MemoryPlace place, int write, int width, Text *text) {
    MemoryView then = memory_view_at_write(view, write, moment_after_write(view->memory, write));
    place_text(&then, place, width, text);
}
