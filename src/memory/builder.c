/* Calls, objects and output. The writes are in builder_writes.c. */
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "memory/builder.h"
#include "memory/builder_state.h"
#include "memory/tables.h"

MemoryBuilder *builder_new(Memory *memory) {
    MemoryBuilder *builder = allocate(1, sizeof *builder);
    builder->memory = memory;
    builder->call = NO_ID;
    return builder;
}

static const char *complete(MemoryBuilder *builder, int steps) {
    Memory *memory = builder->memory;
    /* A solver may work on after its last report. No step shows that. */
    while (memory->write_count > 0 && memory->writes[memory->write_count - 1].step > steps) {
        memory->write_count--;
    }
    while (memory->unset_bits_count > 0 &&
           memory->unset_bits[memory->unset_bits_count - 1].write >= memory->write_count) {
        memory->unset_bits_count--;
    }
    for (int i = 0; i < memory->call_count; i++) {
        MemoryCall *call = &memory->calls[i];
        call->first_write = min_int(call->first_write, memory->write_count);
    }
    for (int i = 0; i < memory->output_count; i++) {
        memory->outputs[i].step = min_int(memory->outputs[i].step, steps);
    }
    const char *flaw = memory_types_flaw(memory);
    if (flaw) {
        return flaw;
    }
    builder_type_blocks(builder);
    return memory_flaw(memory, steps);
}

const char *builder_finish(MemoryBuilder *builder, int steps) {
    Memory *memory = builder->memory;
    for (int i = 0; i < memory->object_count; i++) {
        builder_drop_bytes(builder, i);
    }
    free(builder->bytes);
    free(builder->displaced.items);
    address_map_free(&builder->addresses);

    const char *flaw = complete(builder, steps);
    free(builder->array_types.slots);
    free(builder);
    if (!flaw) {
        memory_index(memory);
    }
    return flaw;
}

void builder_at(MemoryBuilder *builder, int step, int file, int line) {
    builder->step = step;
    builder->file = file;
    builder->line = line;
}

int builder_enter(MemoryBuilder *builder, int function, int caller_line) {
    Memory *memory = builder->memory;
    MemoryCall call = {
        .function = function,
        .caller = builder->call,
        .depth = 1,
        .caller_line = caller_line,
        .step = builder->step,
        .last_step = NOT_ENDED,
        .first_write = memory->write_count,
        .end_write = NOT_ENDED,
        .first_object = NO_ID,
    };
    if (call.caller != NO_ID) {
        call.depth = memory->calls[call.caller].depth + 1;
    }
    APPEND_ROW(memory, calls, call_count, call);
    builder->call = memory->call_count - 1;
    return builder->call;
}

static void end_object(MemoryBuilder *builder, int index, int step) {
    MemoryObject *object = &builder->memory->objects[index];
    if (object->died == NOT_ENDED) {
        object->died = max_int(step, object->born);
        builder_drop_bytes(builder, index);
    }
}

void builder_end_object(MemoryBuilder *builder, int object) {
    end_object(builder, object, builder->step);
}

void builder_leave(MemoryBuilder *builder, int last_step) {
    Memory *memory = builder->memory;
    if (builder->call == NO_ID) {
        return;
    }
    MemoryCall *call = &memory->calls[builder->call];
    call->last_step = max_int(last_step, call->step - 1);
    call->end_write = memory->write_count;
    for (int i = call->first_object; i != NO_ID; i = memory->objects[i].next) {
        end_object(builder, i, call->last_step + 1);
    }
    builder->call = call->caller;
}

int builder_add_object(MemoryBuilder *builder, MemoryObject object) {
    Memory *memory = builder->memory;
    if (object.size < 0 || object.size > MAX_OBJECT_SIZE ||
        object.address > UINT64_MAX - MAX_OBJECT_SIZE) {
        return NO_ID;
    }
    int index = memory->object_count;
    object.born = builder->step;
    object.died = NOT_ENDED;
    object.storage = index;
    object.call = NO_ID;
    object.next = NO_ID;
    object.number = 0;
    if (object.kind == OBJECT_HEAP) {
        object.number = ++builder->block_count;
    }
    if (object.kind == OBJECT_LOCAL && builder->call != NO_ID) {
        object.call = builder->call;
        object.next = memory->calls[object.call].first_object;
        memory->calls[object.call].first_object = index;
    }
    APPEND_ROW(memory, objects, object_count, object);
    builder->bytes = array_reserve(builder->bytes, &builder->bytes_capacity, (size_t)index + 1,
                                   sizeof(ObjectBytes *));
    builder->bytes[index] = NULL;

    address_map_add(&builder->addresses, memory, index, &builder->displaced);
    for (size_t i = 0; i < builder->displaced.count; i++) {
        builder_end_object(builder, builder->displaced.items[i]);
    }
    return index;
}

int builder_reallocate(MemoryBuilder *builder, int object, uint64_t address, size_t size) {
    Memory *memory = builder->memory;
    MemoryObject old = memory->objects[object];
    if (size > MAX_OBJECT_SIZE || old.died != NOT_ENDED) {
        builder_end_object(builder, object);
        return NO_ID;
    }
    int most_bytes = builder_bytes(builder, object)->size;
    memory->objects[object].died = builder->step; /* Its bytes live on. */
    MemoryObject block = {.kind = OBJECT_HEAP,
                          .address = address,
                          .size = (int)size,
                          .type = NO_ID,
                          .variable = NO_ID};
    int index = builder_add_object(builder, block);
    if (index == NO_ID) {
        return NO_ID;
    }
    memory->objects[index].storage = old.storage;
    /* What an earlier `realloc` cut off does not come back. */
    int regained = min_int(most_bytes, block.size) - old.size;
    if (regained > 0) {
        builder_forget(builder, address + (uint64_t)old.size, (size_t)regained);
    }
    return index;
}

void builder_print(MemoryBuilder *builder, bool is_error, const char *text, size_t length) {
    Memory *memory = builder->memory;
    if (length == 0 || length > (size_t)(MAX_OBJECT_SIZE - memory->printed_length)) {
        return;
    }
    MemoryOutput output = {.step = builder->step,
                           .start = memory->printed_length,
                           .length = (int)length,
                           .is_error = is_error,
                           .object = NO_ID};
    APPEND_ROW(memory, outputs, output_count, output);
    memory->printed =
        array_reserve(memory->printed, &memory->printed_capacity, (size_t)output.start + length, 1);
    memcpy(memory->printed + output.start, text, length);
    memory->printed_length += output.length;
}

void builder_printed_from(MemoryBuilder *builder, uint64_t address, size_t size) {
    Memory *memory = builder->memory;
    if (memory->output_count == 0 || size == 0 ||
        !builder_read(builder, address, size, NULL, NULL)) {
        return;
    }
    MemoryOutput *output = &memory->outputs[memory->output_count - 1];
    output->object = builder_object_at(builder, address);
    output->offset = (int)(address - memory->objects[output->object].address);
    output->size = (int)size;
}
