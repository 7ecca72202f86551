#include "read_all.h"

#include <stdlib.h>

#include "memory/history.h"
#include "memory/scalar_writes.h"

enum { MOST_STEPS = 40, MOST_OBJECTS = 20, MOST_PARTS = 4, MOST_SCALARS = 2000 };

static void read_place(const MemoryView *view, MemoryPlace place) {
    Text text = {0};
    place_text(view, place, 60, &text);
    text_clear(&text);
    place_name(view, place, &text);
    Text error;
    MemoryPlace found;
    place_find(view, 0, text.chars, &found, &error);
    history_next_change(view->memory, place, view->step);
    int write = history_last_write(view->memory, place, view->step);
    if (write != NO_ID) {
        history_text(view, place, write, 60, &text);
    }
}

static bool read_scalar(void *context, const ScalarWrite *scalar) {
    int *count = context;
    Text text;
    scalar_write_name(scalar, &text);
    *count += 1;
    return *count < MOST_SCALARS;
}

void read_all_memory(const Recording *recording) {
    const Memory *memory = recording->memory;
    MemoryView view;
    Numbers objects = {0};
    memory_view_init(&view, memory);
    for (int step = 0; step <= recording->count; step += 1 + recording->count / MOST_STEPS) {
        recording_seek_memory(recording, &view, step);
        memory_view_blocks(&view, MOST_OBJECTS, &objects);
        for (int i = 0; i < memory->object_count && i < MOST_OBJECTS; i++) {
            MemoryPlace place = place_of_object(memory, i);
            read_place(&view, place);
            for (int k = 0; k < place_child_count(memory, place) && k < MOST_PARTS; k++) {
                read_place(&view, place_child(memory, place, k));
            }
        }
    }
    memory_view_free(&view);
    free(objects.items);

    int count = 0;
    scalar_writes_visit(memory, read_scalar, &count);
    Recording part;
    recording_cut(recording, recording->count / 2, recording->count, &part);
    recording_free(&part);
}
