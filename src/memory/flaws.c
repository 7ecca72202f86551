/* All that the readers of a Memory take for granted. */
#include <stdlib.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "memory/places.h"

/* A search through a type visits at most so many members for one byte. */
enum { MAX_TYPE_PARTS = 1 << 16 };

/* How deep a type is, and how many members it has in all. Both are 0 until they are known. */
typedef struct {
    int depth;
    int parts;
} TypeShape;

static bool is_row(int index, int count) {
    return index >= 0 && index < count;
}

static bool is_row_or_none(int index, int count) {
    return index >= NO_ID && index < count;
}

/* File 0 stands for the author's, even in a Memory with no files. */
static bool is_line(const Memory *memory, int file, int line) {
    return is_row(file, max_int(memory->file_count, 1)) && line >= 0;
}

static bool member_fits(const Memory *memory, const MemoryType *owner, const MemoryMember *member) {
    if (!is_row(member->type, memory->type_count) || !is_between(member->bit_offset, 0, 7) ||
        !is_between(member->bit_size, 0, 64) || !is_between(member->offset, 0, owner->size)) {
        return false;
    }
    const MemoryType *type = &memory->types[member->type];
    if (member->bit_size == 0) {
        return member->bit_offset == 0 && type->size <= owner->size - member->offset;
    }
    bool is_whole_number = type->kind == TYPE_BOOL || type->kind == TYPE_CHAR ||
                           type->kind == TYPE_INTEGER || type->kind == TYPE_ENUM;
    int bytes = (member->bit_offset + member->bit_size + 7) / 8;
    return is_whole_number && bytes <= owner->size - member->offset;
}

static bool type_fits(const Memory *memory, const MemoryType *type) {
    if (!is_between(type->size, 0, MAX_OBJECT_SIZE) ||
        !is_between(type->first_member, 0, memory->member_count) ||
        !is_between(type->member_count, 0, memory->member_count - type->first_member)) {
        return false;
    }
    switch (type->kind) {
    case TYPE_OPAQUE:
        return true;
    case TYPE_CHAR:
        return type->size == 1;
    case TYPE_BOOL:
    case TYPE_INTEGER:
    case TYPE_ENUM:
        return is_between(type->size, 1, WORD_SIZE);
    case TYPE_FLOAT:
        return type->size == 4 || type->size == 8 || type->size == 16;
    case TYPE_POINTER:
        return type->size == WORD_SIZE && is_row_or_none(type->target, memory->type_count);
    case TYPE_ARRAY:
        return is_row(type->target, memory->type_count);
    case TYPE_STRUCT:
    case TYPE_UNION:
        for (int i = 0; i < type->member_count; i++) {
            if (!member_fits(memory, type, &memory->members[type->first_member + i])) {
                return false;
            }
        }
        return true;
    default:
        return false;
    }
}

/* Returns false for a type that is too deep or too wide. One that holds itself is too deep. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool measure_type(const Memory *memory, int index, int level, TypeShape *shapes) {
    if (shapes[index].depth > 0) {
        return true;
    }
    if (level > MAX_TYPE_DEPTH) {
        return false;
    }
    const MemoryType *type = &memory->types[index];
    TypeShape shape = {1, 1};
    int count = type->kind == TYPE_ARRAY ? 1 : type->member_count;
    for (int i = 0; type_has_parts(memory, index) && i < count; i++) {
        int part = type->target;
        if (type->kind != TYPE_ARRAY) {
            part = memory->members[type->first_member + i].type;
        }
        if (!measure_type(memory, part, level + 1, shapes)) {
            return false;
        }
        shape.depth = max_int(shape.depth, shapes[part].depth + 1);
        shape.parts += shapes[part].parts;
        if (shape.depth > MAX_TYPE_DEPTH || shape.parts > MAX_TYPE_PARTS) {
            return false;
        }
    }
    shapes[index] = shape;
    return true;
}

const char *memory_types_flaw(const Memory *memory) {
    for (int i = 0; i < memory->type_count; i++) {
        if (!type_fits(memory, &memory->types[i])) {
            return "an impossible type";
        }
    }
    TypeShape *shapes = allocate((size_t)memory->type_count, sizeof *shapes);
    bool is_simple = true;
    for (int i = 0; is_simple && i < memory->type_count; i++) {
        is_simple = measure_type(memory, i, 1, shapes);
    }
    free(shapes);
    if (!is_simple) {
        return "a type that is nested too deeply";
    }
    for (int i = 0; i < memory->object_count; i++) {
        const MemoryObject *object = &memory->objects[i];
        if (!is_row_or_none(object->type, memory->type_count) ||
            (object->type != NO_ID && memory->types[object->type].size > object->size)) {
            return "an object that is too small for its type";
        }
    }
    return NULL;
}

static const char *declarations_flaw(const Memory *memory) {
    for (int i = 0; i < memory->function_count; i++) {
        if (!is_line(memory, memory->functions[i].file, memory->functions[i].line)) {
            return "a function in a file that the run does not have";
        }
    }
    for (int i = 0; i < memory->variable_count; i++) {
        const MemoryVariable *variable = &memory->variables[i];
        if (!is_row_or_none(variable->function, memory->function_count) ||
            !is_line(memory, variable->file, variable->line)) {
            return "a variable in a file or a function that the run does not have";
        }
    }
    return NULL;
}

static bool call_fits(const Memory *memory, int index) {
    const MemoryCall *call = &memory->calls[index];
    if (!is_row(call->function, memory->function_count) || !is_row_or_none(call->caller, index) ||
        call->caller_line < 0 || call->step < 0 || call->last_step < call->step - 1 ||
        !is_between(call->first_write, 0, memory->write_count) ||
        call->end_write < call->first_write) {
        return false;
    }
    if (index > 0 && (call->step < call[-1].step || call->first_write < call[-1].first_write)) {
        return false;
    }
    if (call->caller == NO_ID) {
        return call->depth == 1;
    }
    return call->depth == memory->calls[call->caller].depth + 1;
}

static bool object_fits(const Memory *memory, int index) {
    const MemoryObject *object = &memory->objects[index];
    return object->kind < OBJECT_KINDS && is_between(object->size, 0, MAX_OBJECT_SIZE) &&
           object->type != NO_ID && is_row_or_none(object->variable, memory->variable_count) &&
           is_row_or_none(object->call, memory->call_count) && object->born >= 0 &&
           object->died >= object->born && is_between(object->storage, 0, index) &&
           memory->objects[object->storage].storage == object->storage;
}

static bool is_inside(const Memory *memory, int object, int offset, int size) {
    return is_row(object, memory->object_count) && offset >= 0 && size > 0 &&
           size <= memory->objects[object].size - offset;
}

static bool write_fits(const Memory *memory, int index, int steps) {
    const MemoryWrite *write = &memory->writes[index];
    if (!is_inside(memory, write->object, write->offset, write->size) ||
        write->offset % WORD_SIZE + write->size > WORD_SIZE ||
        !is_row_or_none(write->target, memory->object_count) ||
        !is_line(memory, write->file, write->line) || !is_between(write->step, 0, steps)) {
        return false;
    }
    if (index == 0) {
        return !write->continues;
    }
    const MemoryWrite *before = write - 1;
    if (write->continues) {
        return write->step == before->step && write->object == before->object &&
               write->kind == before->kind && write->offset == before->offset + before->size &&
               write->offset % WORD_SIZE == 0;
    }
    return write->step >= before->step;
}

static bool output_fits(const Memory *memory, int index, int steps) {
    const MemoryOutput *output = &memory->outputs[index];
    MemoryOutput before = {0};
    if (index > 0) {
        before = output[-1];
    }
    return is_between(output->step, before.step, steps) &&
           output->start == before.start + before.length &&
           is_between(output->length, 0, memory->printed_length - output->start) &&
           (output->object == NO_ID ||
            is_inside(memory, output->object, output->offset, output->size));
}

static const char *history_flaw(const Memory *memory, int steps) {
    for (int i = 0; i < memory->call_count; i++) {
        if (!call_fits(memory, i)) {
            return "an impossible call";
        }
    }
    for (int i = 0; i < memory->object_count; i++) {
        if (!object_fits(memory, i)) {
            return "an impossible object";
        }
    }
    for (int i = 0; i < memory->write_count; i++) {
        if (!write_fits(memory, i, steps)) {
            return "an impossible write";
        }
    }
    for (int i = 0; i < memory->unset_bits_count; i++) {
        int least = i == 0 ? 0 : memory->unset_bits[i - 1].write + 1;
        if (!is_between(memory->unset_bits[i].write, least, memory->write_count - 1)) {
            return "an impossible write";
        }
    }
    for (int i = 0; i < memory->output_count; i++) {
        if (!output_fits(memory, i, steps)) {
            return "impossible output";
        }
    }
    for (int i = 0; i < memory->remark_count; i++) {
        const Remark *remark = &memory->remarks[i];
        if ((unsigned)remark->kind >= REMARK_KINDS || !is_between(remark->step, 0, steps) ||
            !is_line(memory, remark->file, remark->line)) {
            return "an impossible remark";
        }
    }
    return NULL;
}

const char *memory_flaw(const Memory *memory, int steps) {
    const char *flaw = memory_types_flaw(memory);
    if (!flaw) {
        flaw = declarations_flaw(memory);
    }
    if (!flaw) {
        flaw = history_flaw(memory, steps);
    }
    return flaw;
}
