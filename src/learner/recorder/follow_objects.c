#include "learner/recorder/follow_objects.h"

#include <string.h>

#include "base/minmax.h"

/* How many lines after the start of its declaration an array may be named. */
enum { LONGEST_DECLARATION = 8 };

/* Whether a local has its bytes to itself throughout its call. Those of inner blocks may share
 * theirs, and a struct that is returned may lie in its caller's. */
static bool has_own_stack(const LogReader *reader, const MemoryObject *local) {
    if (local->variable == NO_ID || local->type == NO_ID) {
        return false;
    }
    TypeKind kind = reader->memory->types[local->type].kind;
    return reader->info->scopes[local->variable].high == 0 && kind != TYPE_STRUCT &&
           kind != TYPE_UNION;
}

/* The recorded process has a larger stack than the program has alone, and would hide its crash. */
static void take_stack(LogReader *reader, const MemoryObject *local) {
    uint64_t stack = reader->settings.stack_bytes;
    if (stack == 0 || reader->depth == 0) {
        return;
    }
    OpenCall *call = &reader->calls[reader->depth - 1];
    uint64_t needed = call->stack_bytes + (uint64_t)local->size;
    if (needed > stack) {
        reader_fault(reader, ACCIDENT_LARGE_LOCAL, &(LogRecord){.a = local->address, .b = stack});
    } else if (has_own_stack(reader, local)) {
        call->stack_bytes = needed;
    }
}

static int add_object(LogReader *reader, ObjectKind kind, uint64_t address, uint64_t size, int type,
                      int variable) {
    if (size > MAX_OBJECT_SIZE || !reader_has_room(reader, 0)) {
        return NO_ID;
    }
    MemoryObject object = {.kind = (uint8_t)kind,
                           .address = address,
                           .size = (int)size,
                           .type = type,
                           .variable = variable,
                           .is_zeroed = kind == OBJECT_STATIC};
    int index = builder_add_object(reader->builder, object);
    if (index != NO_ID && kind == OBJECT_LOCAL) {
        reader_tell(reader, ACTIVITY_BIRTH, index, address, size, 0);
        take_stack(reader, &object);
    }
    return index;
}

static void add_string(LogReader *reader, uint64_t address, const void *bytes, size_t size) {
    if (reader->char_type == NO_ID) {
        MemoryType type = {.kind = TYPE_CHAR,
                           .name = "char",
                           .size = 1,
                           .is_signed = CHAR_MIN < 0,
                           .target = NO_ID};
        reader->char_type = memory_add_type(reader->memory, type);
    }
    int type = builder_array_type(reader->builder, reader->char_type, (int)size);
    if (add_object(reader, OBJECT_OTHER, address, size, type, NO_ID) != NO_ID) {
        builder_initialise(reader->builder, address, bytes, size);
    }
}

static void add_literal(LogReader *reader, uint64_t address) {
    const DataSection *section = debug_info_section(reader->info, address);
    if (!section || !section->is_constant || reader_living_object(reader, address) != NO_ID) {
        return;
    }
    size_t start = address - section->address;
    const unsigned char *end = memchr(section->bytes + start, '\0', section->size - start);
    while (start > 0 && section->bytes[start - 1] != '\0' &&
           reader_living_object(reader, section->address + start - 1) == NO_ID) {
        start--;
    }
    if (end) {
        size_t size = (size_t)(end - section->bytes) + 1 - start;
        add_string(reader, section->address + start, section->bytes + start, size);
    }
}

void follow_literals(LogReader *reader, uint64_t address, const void *bytes, size_t size) {
    for (size_t at = (0 - address) % WORD_SIZE; at + WORD_SIZE <= size; at += WORD_SIZE) {
        uint64_t word;
        memcpy(&word, (const char *)bytes + at, sizeof word);
        if (word != 0 && word <= UINT32_MAX) {
            add_literal(reader, word);
        }
    }
}

void follow_statics(LogReader *reader) {
    const DebugInfo *info = reader->info;
    for (int i = 0; i < info->static_count; i++) {
        const StaticVariable *variable = &info->statics[i];
        uint64_t size = (uint64_t)reader->memory->types[variable->type].size;
        /* Several files may declare one variable. */
        if (reader_living_object(reader, variable->address) == NO_ID) {
            add_object(reader, OBJECT_STATIC, variable->address, size, variable->type,
                       variable->variable);
        }
    }
    for (int i = 0; i < info->static_count; i++) {
        const StaticVariable *variable = &info->statics[i];
        size_t size = (size_t)reader->memory->types[variable->type].size;
        const DataSection *section = debug_info_section(info, variable->address);
        if (section && variable->address + size <= section->address + section->size) {
            const unsigned char *bytes = section->bytes + (variable->address - section->address);
            follow_literals(reader, variable->address, bytes, size);
            builder_initialise(reader->builder, variable->address, bytes, size);
        }
    }
}

void follow_argument(LogReader *reader, const LogRecord *record) {
    if (reader->data_size == 0) {
        return;
    }
    if (record->size == 0) {
        add_string(reader, record->a, reader->data, reader->data_size);
    } else if (add_object(reader, OBJECT_OTHER, record->a, reader->data_size, NO_ID, NO_ID) !=
               NO_ID) {
        builder_initialise(reader->builder, record->a, reader->data, reader->data_size);
        reader->accident.stack = record->a;
    }
}

int follow_variable(LogReader *reader, const LogRecord *record) {
    if (record->b >= (uint64_t)reader->info->local_count || reader->depth == 0) {
        return NO_ID;
    }
    const LocalVariable *local = &reader->info->locals[record->b];
    int function = reader->memory->variables[local->variable].function;
    if (function != reader->calls[reader->depth - 1].function) {
        return NO_ID;
    }
    return add_object(reader, OBJECT_LOCAL, record->a, local->slot.size, local->type,
                      local->variable);
}

static void allocate_block(LogReader *reader, const LogRecord *record) {
    int moved = reader->moved_block;
    reader->moved_block = NO_ID;
    if (record->b > MAX_HEAP_BYTES || !reader_has_room(reader, 0)) {
        return;
    }
    if (moved == NO_ID) {
        MemoryObject object = {.kind = OBJECT_HEAP,
                               .address = record->a,
                               .size = (int)record->b,
                               .type = NO_ID,
                               .variable = NO_ID,
                               .is_zeroed = record->size == 1};
        int block = builder_add_object(reader->builder, object);
        reader_tell(reader, ACTIVITY_BIRTH, block, record->a, record->b, 0);
        return;
    }
    MemoryObject old = reader->memory->objects[moved];
    uint64_t kept = (uint64_t)min_int(old.size, (int)record->b);
    int block = builder_reallocate(reader->builder, moved, record->a, record->b);
    reader_tell(reader, ACTIVITY_BIRTH, block, record->a, record->b, 0);
    reader_tell(reader, ACTIVITY_COPY, block, record->a, kept, old.address);
    reader_tell(reader, ACTIVITY_FREE, moved, old.address, (uint64_t)old.size, 0);
}

void follow_heap(LogReader *reader, const LogRecord *record) {
    if (record->kind == LOG_ALLOCATE) {
        allocate_block(reader, record);
        return;
    }
    int block = reader_living_object(reader, record->a);
    if (block == NO_ID || reader->memory->objects[block].kind != OBJECT_HEAP) {
        return;
    }
    if (record->kind == LOG_REALLOCATE) {
        reader->moved_block = block;
    } else {
        reader_tell(reader, ACTIVITY_FREE, block, record->a,
                    (uint64_t)reader->memory->objects[block].size, 0);
        builder_end_object(reader->builder, block);
    }
}

static void add_stack_object(LogReader *reader, uint64_t address, int size, int type,
                             int variable) {
    int object = add_object(reader, OBJECT_LOCAL, address, (uint64_t)size, type, variable);
    if (object != NO_ID) {
        numbers_append(&reader->stack_objects, &object, 1);
    }
}

/* The array that the code at `pc` makes: the next to be declared from its line on. The arrays of
 * one line are made in their order. */
static int find_array(LogReader *reader, uint32_t pc) {
    const DebugInfo *info = reader->info;
    const CodeRow *row = &info->rows[reader_row(reader)];
    int nearest = NO_ID;
    int nearest_line = row->line + LONGEST_DECLARATION + 1;
    for (int i = 0; i < info->array_count; i++) {
        if (reader->array_sites[i] == pc) {
            return i;
        }
        const MemoryVariable *variable = &reader->memory->variables[info->arrays[i].variable];
        if (reader->array_sites[i] == 0 && variable->function == row->function &&
            variable->line >= row->line && variable->line < nearest_line) {
            nearest = i;
            nearest_line = variable->line;
        }
    }
    if (nearest != NO_ID) {
        reader->array_sites[nearest] = pc;
    }
    return nearest;
}

void follow_stack_grow(LogReader *reader, const LogRecord *record) {
    if (reader_row(reader) == NO_ID || record->b > MAX_OBJECT_SIZE) {
        return;
    }
    SourceSpot spot = reader_spot(reader, reader_row(reader));
    int array = spot_is_word(spot, "alloca") ? NO_ID : find_array(reader, record->pc);
    if (array == NO_ID) {
        add_stack_object(reader, record->a, (int)record->b, NO_ID, NO_ID);
        return;
    }
    reader->growing = (GrowingArray){.array = array, .address = record->a, .size = (int)record->b};
    memcpy(reader->growing.lengths, reader->info->arrays[array].lengths,
           sizeof reader->growing.lengths);
}

/* clang stores each length that varies, the outermost first, just after it makes the array. */
void follow_array_length(LogReader *reader, uint64_t length) {
    GrowingArray *growing = &reader->growing;
    const VariableArray *array = &reader->info->arrays[growing->array];
    int unknown = 0;
    for (int i = 0; i < array->dimensions; i++) {
        if (growing->lengths[i] < 0 && unknown++ == 0) {
            growing->lengths[i] = length <= MAX_OBJECT_SIZE ? (int)length : 0;
        }
    }
    if (unknown > 1) {
        return;
    }
    int type = array->element;
    for (int i = array->dimensions - 1; i >= 0; i--) {
        type = builder_array_type(reader->builder, type, growing->lengths[i]);
    }
    if (reader->memory->types[type].size != growing->size) {
        type = NO_ID;
    }
    growing->array = NO_ID;
    add_stack_object(reader, growing->address, growing->size, type, array->variable);
}

void follow_stack_drop(LogReader *reader, const LogRecord *record) {
    Numbers *objects = &reader->stack_objects;
    while (record->a != 0 && objects->count > 0) {
        int newest = objects->items[objects->count - 1];
        const MemoryObject *object = &reader->memory->objects[newest];
        if (object->died == NOT_ENDED && object->address >= record->b) {
            break;
        }
        numbers_append(&reader->dropped, &newest, 1);
        objects->count--;
    }
}

void follow_end_dropped(LogReader *reader) {
    for (size_t i = 0; i < reader->dropped.count; i++) {
        builder_end_object(reader->builder, reader->dropped.items[i]);
    }
    reader->dropped.count = 0;
}

void follow_check_scope(LogReader *reader, int index, const LogRecord *record) {
    const MemoryObject *object = &reader->memory->objects[index];
    if (object->call == NO_ID || object->variable == NO_ID || reader->settings.is_solver) {
        return;
    }
    CodeRange scope = reader->info->scopes[object->variable];
    if (scope.high == 0) {
        return;
    }
    int row_index = reader->calls[reader->memory->calls[object->call].depth - 1].row;
    if (row_index == NO_ID) {
        return;
    }
    const CodeRow *row = &reader->info->rows[row_index];
    const MemoryVariable *variable = &reader->memory->variables[object->variable];
    if (row->address >= scope.high && row->file == variable->file &&
        row->line > variable->last_line) {
        reader_fault(reader, ACCIDENT_SCOPE, record);
    }
}

/* The sanitizer guards most frames that have returned, but not large ones. What lies there now may
 * belong to a later call, but never to one that was already open. */
void follow_check_returned(LogReader *reader, const LogRecord *record) {
    int index = builder_object_at(reader->builder, record->a);
    if (index == NO_ID || !reader->is_in_call || reader->settings.is_solver) {
        return;
    }
    const MemoryObject *object = &reader->memory->objects[index];
    if (object->variable != NO_ID && object->call > reader->calls[reader->depth - 1].number) {
        reader_fault(reader, ACCIDENT_RETURNED, record);
    }
}
