/*
 * `malloc` gives bytes with no type. A block gets its type from the first typed pointer that is
 * made to point at it: after `Card *cards = malloc(3 * sizeof(Card))` it is a `Card[3]`, from its
 * first step on. That pointer may itself lie in a block whose type is learnt later, so the writes
 * are gone through again while that teaches something new.
 */
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "base/text.h"
#include "memory/builder.h"
#include "memory/builder_state.h"
#include "memory/places.h"

enum { MOST_ROUNDS = 8 };

/* What is known of all the objects that share one storage. */
typedef struct {
    bool has_element;
    bool is_resized;
    int element;
} StorageType;

int builder_array_type(MemoryBuilder *builder, int element, int count) {
    MemoryType inner = builder->memory->types[element];
    count = clamp_int(count, 0, MAX_OBJECT_SIZE / max_int(inner.size, 1));
    uint64_t key = (uint64_t)element << 32 | (uint64_t)count;
    int type = id_map_get(&builder->array_types, key);
    if (type != NO_ID) {
        return type;
    }
    /* An array of three `int[5]` is an `int[3][5]`. */
    int stem = (int)strcspn(inner.name, "[");
    Text name;
    text_set(&name, "%.*s[%d]%s", stem, inner.name, count, inner.name + stem);
    MemoryType array = {
        .kind = TYPE_ARRAY, .name = name.chars, .size = count * inner.size, .target = element};
    type = memory_add_type(builder->memory, array);
    id_map_put(&builder->array_types, key, type);
    return type;
}

static void apply_type(MemoryBuilder *builder, const StorageType *known, int index) {
    Memory *memory = builder->memory;
    MemoryObject *object = &memory->objects[index];
    const StorageType *storage = &known[object->storage];
    if (object->type != NO_ID || !storage->has_element) {
        return;
    }
    int size = memory->types[storage->element].size;
    bool is_single = object->size == size && !storage->is_resized &&
                     memory->types[storage->element].kind != TYPE_CHAR;
    if (is_single || (object->size >= size && type_is_open_ended(memory, storage->element))) {
        object->type = storage->element;
    } else {
        object->type = builder_array_type(builder, storage->element, object->size / size);
    }
}

/* The type that a write of a pointer says lies at its target, or NO_ID. */
static int element_by(const Memory *memory, const MemoryWrite *write) {
    if (memory->objects[write->object].type == NO_ID) {
        return NO_ID;
    }
    MemoryPlace pointer = place_of_pointer(memory, write->object, write->offset);
    if (pointer.object == NO_ID) {
        return NO_ID;
    }
    int element = type_pointed_at(memory, pointer.type);
    if (element == NO_ID) {
        return NO_ID;
    }
    uint64_t offset = write->word - memory->objects[write->target].address;
    return offset % (uint64_t)memory->types[element].size == 0 ? element : NO_ID;
}

static bool learn_from_writes(MemoryBuilder *builder, StorageType *known) {
    const Memory *memory = builder->memory;
    bool has_learnt = false;
    for (int i = 0; i < memory->write_count; i++) {
        const MemoryWrite *write = &memory->writes[i];
        if (write->target == NO_ID || memory->objects[write->target].type != NO_ID) {
            continue;
        }
        StorageType *storage = &known[memory->objects[write->target].storage];
        if (!storage->has_element) {
            apply_type(builder, known, write->object);
            storage->element = element_by(memory, write);
            storage->has_element = storage->element != NO_ID;
            has_learnt = has_learnt || storage->has_element;
        }
    }
    return has_learnt;
}

void builder_type_blocks(MemoryBuilder *builder) {
    Memory *memory = builder->memory;
    StorageType *known = allocate((size_t)memory->object_count, sizeof *known);
    for (int i = 0; i < memory->object_count; i++) {
        if (memory->objects[i].storage != i) {
            known[memory->objects[i].storage].is_resized = true;
        }
    }
    for (int round = 0; round < MOST_ROUNDS; round++) {
        if (!learn_from_writes(builder, known)) {
            break;
        }
    }
    MemoryType byte = {.kind = TYPE_INTEGER, .name = "unsigned char", .size = 1, .target = NO_ID};
    int byte_type = memory_add_type(memory, byte);
    for (int i = 0; i < memory->object_count; i++) {
        MemoryObject *object = &memory->objects[i];
        apply_type(builder, known, i);
        if (object->type == NO_ID) {
            object->type = builder_array_type(builder, byte_type, object->size);
        }
    }
    free(known);
}
