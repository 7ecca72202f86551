#include "recognise/places.h"

#include <ctype.h>

#include "base/minmax.h"
#include "memory/history.h"
#include "memory/words.h"
#include "recognise/operands.h"

/* The most bytes that a program is taken to keep for the text of a number. */
enum { LONGEST_TEXT = 32 };

bool is_in_a_structure(const Memory *memory, Access access) {
    if (access.object == NO_ID) {
        return false;
    }
    const MemoryObject *object = &memory->objects[access.object];
    return object->kind == OBJECT_HEAP || object->size > access.size;
}

static MemoryPlace place_of(const Memory *memory, Access access) {
    int offset = (int)(access.address - memory->objects[access.object].address);
    return place_at(memory, access.object, offset, access.size);
}

MemoryPlace place_around(const Memory *memory, int object, int offset, int size) {
    MemoryPlace place = place_of_object(memory, object);
    int index = 0;
    while (place_size(memory, place) > size && index < place_child_count(memory, place)) {
        MemoryPlace child = place_child(memory, place, index);
        int child_size = place_size(memory, child);
        if (child.offset <= offset && offset < child.offset + child_size) {
            place = child;
            index = 0;
        } else if (index == 0 && child_size > 0 && !place_child_name(memory, place, 0)) {
            index = max_int(1, (offset - place.offset) / child_size);
        } else {
            index++;
        }
    }
    return place;
}

/* The place to name for an access: `cards[2]`, and not its only member. */
static MemoryPlace outermost_place_of(const Memory *memory, Access access) {
    MemoryPlace inner = place_of(memory, access);
    MemoryPlace outer = place_around(memory, access.object, inner.offset, access.size);
    if (access.size > WORD_SIZE && place_size(memory, outer) == access.size) {
        return outer;
    }
    return inner;
}

/* Whether an access lies wholly within its object. */
static bool has_place(const Memory *memory, Access access) {
    if (access.object == NO_ID) {
        return false;
    }
    const MemoryObject *object = &memory->objects[access.object];
    return access.address >= object->address &&
           access.address - object->address + (uint64_t)access.size <= (uint64_t)object->size;
}

static Text describe(const Recording *recording, Access access, bool by_value) {
    Text text = {0};
    if (!has_place(recording->memory, access)) {
        text_set(&text, "?");
        return text;
    }
    MemoryView view;
    memory_view_init(&view, recording->memory);
    recording_seek_memory(recording, &view, access.step);
    if (by_value) {
        place_text(&view, place_of(recording->memory, access), 24, &text);
    } else {
        place_name(&view, outermost_place_of(recording->memory, access), &text);
    }
    memory_view_free(&view);
    return text;
}

Text access_name(const Recording *recording, Access access) {
    return describe(recording, access, false);
}

Text access_value(const Recording *recording, Access access) {
    return describe(recording, access, true);
}

long long access_number(const Recording *recording, Access access, int step) {
    const Memory *memory = recording->memory;
    if (!has_place(memory, access) || access.size > WORD_SIZE) {
        return 0;
    }
    unsigned char bytes[WORD_SIZE] = {0};
    int offset = (int)(access.address - memory->objects[access.object].address);
    bytes_at(memory, access.object, offset, access.size, moment_after_step(memory, step), bytes);
    uint64_t value = 0;
    for (int k = 0; k < access.size; k++) {
        value |= (uint64_t)bytes[k] << 8 * k;
    }
    return signed_value(value, access.size);
}

int access_last_write(const Recording *recording, Access access) {
    const Memory *memory = recording->memory;
    if (!has_place(memory, access)) {
        return 0;
    }
    int write = history_last_write(memory, place_of(memory, access), access.step - 1);
    if (write == NO_ID) {
        return 0;
    }
    return memory->writes[write].step;
}

/* The character at an access of one byte, or 0 if there is none. */
static int character_at(const MemoryView *view, Access access) {
    if (!has_place(view->memory, access)) {
        return 0;
    }
    MemoryValue value = place_value(view, place_of(view->memory, access));
    if (value.kind == TYPE_CHAR && value.is_set) {
        return (unsigned char)value.integer;
    }
    return 0;
}

long long written_text_number(const Recording *recording, MemoryView *view, const Activity *write,
                              uint64_t *address) {
    Access access = access_of(write);
    bool is_pointer =
        write->kind == ACTIVITY_STORE && write->size == WORD_SIZE && write->value > MAX_NUMBER;
    bool is_text = (write->kind == ACTIVITY_COPY || write->kind == ACTIVITY_BYTES) &&
                   write->size <= LONGEST_TEXT;
    if ((!is_pointer && !is_text) || !has_place(recording->memory, access)) {
        return -1;
    }
    recording_seek_memory(recording, view, access.step);
    if (is_pointer) {
        MemoryValue pointer = place_value(view, place_of(recording->memory, access));
        if (pointer.kind != TYPE_POINTER || pointer.pointing != POINTS_AT_PLACE) {
            return -1;
        }
        access.object = pointer.target.object;
        access.address = (uint64_t)pointer.integer;
    }
    *address = access.address;
    access.size = 1;
    while (character_at(view, access) == ' ') {
        access.address++;
    }
    if (!isdigit(character_at(view, access))) {
        return -1;
    }
    long long number = 0;
    for (int digit = character_at(view, access); isdigit(digit);
         digit = character_at(view, access)) {
        number = 10 * number + (digit - '0');
        access.address++;
        if (number > MAX_NUMBER) {
            return -1;
        }
    }
    return number;
}
