/*
 * The searches here recurse through a type's parts. memory_flaw() has seen to it that those are at
 * most MAX_TYPE_DEPTH deep.
 */
#include "memory/places.h"

#include "base/minmax.h"

static const MemoryPlace NOWHERE = {.object = NO_ID};

bool type_has_parts(const Memory *memory, int type) {
    TypeKind kind = memory->types[type].kind;
    return kind == TYPE_ARRAY || kind == TYPE_STRUCT || kind == TYPE_UNION;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
bool type_holds_pointer(const Memory *memory, int type) {
    const MemoryType *row = &memory->types[type];
    if (row->kind == TYPE_ARRAY) {
        return type_holds_pointer(memory, row->target);
    }
    for (int i = 0; type_has_parts(memory, type) && i < row->member_count; i++) {
        if (type_holds_pointer(memory, memory->members[row->first_member + i].type)) {
            return true;
        }
    }
    return row->kind == TYPE_POINTER;
}

bool types_are_alike(const Memory *memory, int a, int b) {
    return memory->types[a].kind == memory->types[b].kind &&
           memory->types[a].size == memory->types[b].size;
}

static bool is_unsized_array(const Memory *memory, int type) {
    return memory->types[type].kind == TYPE_ARRAY && memory->types[type].size == 0;
}

bool type_is_open_ended(const Memory *memory, int type) {
    const MemoryType *row = &memory->types[type];
    if (row->kind != TYPE_STRUCT || row->member_count == 0) {
        return false;
    }
    const MemoryMember *last = &memory->members[row->first_member + row->member_count - 1];
    return is_unsized_array(memory, last->type);
}

int type_pointed_at(const Memory *memory, int pointer) {
    int type = memory->types[pointer].target;
    while (type != NO_ID && is_unsized_array(memory, type)) {
        type = memory->types[type].target;
    }
    if (type == NO_ID || memory->types[type].size == 0 || memory->types[type].kind == TYPE_OPAQUE) {
        return NO_ID;
    }
    return type;
}

MemoryPlace place_of_object(const Memory *memory, int object) {
    return (MemoryPlace){.object = object, .type = memory->objects[object].type};
}

int place_size(const Memory *memory, MemoryPlace place) {
    if (place.bit_size > 0) {
        return (place.bit_offset + place.bit_size + 7) / 8;
    }
    if (is_unsized_array(memory, place.type) || type_is_open_ended(memory, place.type)) {
        return max_int(memory->objects[place.object].size - place.offset, 0);
    }
    return memory->types[place.type].size;
}

int scalar_size(const Memory *memory, MemoryPlace place) {
    return min_int(place_size(memory, place), LARGEST_SCALAR);
}

bool place_overlaps(const Memory *memory, MemoryPlace place, int offset, int size) {
    return place.offset - offset < size && offset - place.offset < place_size(memory, place);
}

int place_child_count(const Memory *memory, MemoryPlace place) {
    const MemoryType *type = &memory->types[place.type];
    if (type->kind == TYPE_STRUCT || type->kind == TYPE_UNION) {
        return type->member_count;
    }
    if (type->kind == TYPE_ARRAY && memory->types[type->target].size > 0) {
        return place_size(memory, place) / memory->types[type->target].size;
    }
    return 0;
}

MemoryPlace place_child(const Memory *memory, MemoryPlace place, int index) {
    const MemoryType *type = &memory->types[place.type];
    if (type->kind == TYPE_ARRAY) {
        int offset = place.offset + index * memory->types[type->target].size;
        return (MemoryPlace){.object = place.object, .offset = offset, .type = type->target};
    }
    const MemoryMember *member = &memory->members[type->first_member + index];
    return (MemoryPlace){place.object, place.offset + member->offset, member->type,
                         member->bit_offset, member->bit_size};
}

const char *place_child_name(const Memory *memory, MemoryPlace place, int index) {
    const MemoryType *type = &memory->types[place.type];
    if (type->kind == TYPE_ARRAY) {
        return NULL;
    }
    return memory->members[type->first_member + index].name;
}

void place_children_near(const Memory *memory, MemoryPlace place, int offset, int size, int *first,
                         int *end) {
    const MemoryType *type = &memory->types[place.type];
    *first = 0;
    *end = place_child_count(memory, place);
    if (type->kind == TYPE_ARRAY && *end > 0) {
        int element_size = memory->types[type->target].size;
        int start = offset - place.offset;
        *first = max_int(start / element_size, 0);
        *end = min_int((start + size - 1) / element_size + 1, *end);
    }
}

static bool holds(const Memory *memory, MemoryPlace place, int offset, int size) {
    return offset >= place.offset && offset - place.offset + size <= place_size(memory, place);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
MemoryPlace place_within(const Memory *memory, MemoryPlace place, int offset, int size) {
    MemoryPlace best = place;
    bool is_part = false;
    int first;
    int end;
    place_children_near(memory, place, offset, size, &first, &end);
    for (int i = first; i < end; i++) {
        MemoryPlace child = place_child(memory, place, i);
        if (!holds(memory, child, offset, size)) {
            continue;
        }
        child = place_within(memory, child, offset, size);
        if (!is_part || place_size(memory, child) < place_size(memory, best)) {
            best = child;
            is_part = true;
        }
    }
    return best;
}

MemoryPlace place_at(const Memory *memory, int object, int offset, int size) {
    return place_within(memory, place_of_object(memory, object), offset, size);
}

/* The outermost part of a place that starts at an offset, and has this kind and size. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static MemoryPlace find_part(const Memory *memory, MemoryPlace place, int offset, TypeKind kind,
                             int size) {
    const MemoryType *type = &memory->types[place.type];
    if (!holds(memory, place, offset, size) || place.bit_size > 0) {
        return NOWHERE;
    }
    if (place.offset == offset && type->kind == kind && type->size == size) {
        return place;
    }
    int first;
    int end;
    place_children_near(memory, place, offset, 1, &first, &end);
    for (int i = first; i < end; i++) {
        MemoryPlace part = find_part(memory, place_child(memory, place, i), offset, kind, size);
        if (part.object != NO_ID) {
            return part;
        }
    }
    return NOWHERE;
}

MemoryPlace place_of_pointer(const Memory *memory, int object, int offset) {
    return find_part(memory, place_of_object(memory, object), offset / WORD_SIZE * WORD_SIZE,
                     TYPE_POINTER, WORD_SIZE);
}

MemoryPlace place_of_type(const Memory *memory, int object, int offset, int type) {
    return find_part(memory, place_of_object(memory, object), offset, memory->types[type].kind,
                     memory->types[type].size);
}
