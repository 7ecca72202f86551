/* The writes to a place are neighbours in Memory::by_place, so each answer takes one pass. */
#include "memory/history.h"

#include <stdlib.h>

#include "memory/words.h"

bool write_is_programs(const MemoryWrite *write) {
    return write->kind == WRITE_STORE || write->kind == WRITE_BULK;
}

bool write_touches(const Memory *memory, int write, MemoryPlace place) {
    const MemoryWrite *row = &memory->writes[write];
    return memory->objects[row->object].storage == memory->objects[place.object].storage &&
           place_overlaps(memory, place, row->offset, row->size);
}

bool write_changes(const Memory *memory, int position, MemoryPlace place) {
    const MemoryWrite *write = &memory->writes[memory->by_place[position]];
    int start = place.offset - write->offset / WORD_SIZE * WORD_SIZE;
    uint8_t bytes = byte_mask(start, place_size(memory, place));
    if (place.bit_size == 0 || start < 0) {
        return changed_bytes(memory, position) & bytes;
    }
    /* A bit-field shares its bytes with its neighbours. */
    MemoryWord before = word_before(memory, position);
    uint64_t bits = UINT64_MAX >> (64 - place.bit_size) << (8 * start + place.bit_offset);
    return ((before.bits ^ write->word) & bits) || ((before.set ^ write->set) & bytes);
}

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
