#include "learner/recorder/leaks.h"

void remark_on_leaks(Recording *recording) {
    Memory *memory = recording->memory;
    const MemoryObject *first = NULL;
    int count = 0;
    long long bytes = 0;
    for (int i = memory->object_count - 1; i >= 0; i--) {
        const MemoryObject *object = &memory->objects[i];
        if (object->kind == OBJECT_HEAP && object->died == NOT_ENDED && object->born > 0 &&
            object->size > 0) {
            first = object;
            count++;
            bytes += object->size;
        }
    }
    if (!first) {
        return;
    }
    const Event *event = &recording->events[first->born - 1];
    Text text;
    if (count == 1) {
        text_set(&text, "A block of %lld byte%s was never freed (a leak). It", bytes,
                 plural(bytes));
    } else {
        text_set(&text, "%d blocks, of %lld bytes in all, were never freed (a leak). The first",
                 count, bytes);
    }
    text_add(&text, " was allocated on line %d of %s.", event->line,
             memory->files[event->file].name);
    memory_add_remark(memory,
                      (Remark){REMARK_LEAK, text.chars, first->born, event->file, event->line});
}
