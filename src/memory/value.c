/* From bytes to values. Recorded programs are little-endian, with pointers of eight bytes. */
#include "memory/value.h"

#include <math.h>
#include <string.h>

#include "memory/place_writes.h"
#include "memory/words.h"

static uint64_t read_bits(const unsigned char *bytes, int first_bit, int bit_count) {
    uint64_t bits = 0;
    if (first_bit == 0 && bit_count % 8 == 0) {
        for (int i = 0; i < bit_count / 8; i++) {
            bits |= (uint64_t)bytes[i] << (8 * i);
        }
        return bits;
    }
    for (int i = 0; i < bit_count; i++) {
        int bit = first_bit + i;
        bits |= (uint64_t)(bytes[bit / 8] >> (bit % 8) & 1) << i;
    }
    return bits;
}

/* The 80 bits of an x86 `long double`, which the machine that replays may not have. */
static double read_extended(const unsigned char *bytes) {
    enum { BIAS = 16383, ALL_ONES = 0x7FFF };
    uint64_t digits = read_bits(bytes, 0, 64);
    int exponent = (int)read_bits(bytes + 8, 0, 15);
    double size = ldexp((double)digits, exponent - BIAS - 63);
    if (exponent == ALL_ONES) {
        size = digits << 1 == 0 ? INFINITY : NAN;
    }
    return bytes[9] & 0x80 ? -size : size;
}

static double read_real(const unsigned char *bytes, int size) {
    if (size == 4) {
        uint32_t bits = (uint32_t)read_bits(bytes, 0, 32);
        float real;
        memcpy(&real, &bits, sizeof real);
        return real;
    }
    if (size == 8) {
        uint64_t bits = read_bits(bytes, 0, 64);
        double real;
        memcpy(&real, &bits, sizeof real);
        return real;
    }
    return read_extended(bytes);
}

MemoryValue value_of_bytes(const Memory *memory, MemoryPlace place, const unsigned char *bytes) {
    const MemoryType *type = &memory->types[place.type];
    MemoryValue value = {.kind = type->kind, .target = {.object = NO_ID}, .function = NO_ID};
    if (type->kind == TYPE_FLOAT) {
        value.real = read_real(bytes, type->size);
        return value;
    }
    int width = place.bit_size > 0 ? place.bit_size : 8 * type->size;
    uint64_t bits = read_bits(bytes, place.bit_offset, width);
    if (type->is_signed && width < 64 && bits >> (width - 1)) {
        bits |= UINT64_MAX << width;
    }
    value.integer = (long long)bits;
    value.is_unsigned = !type->is_signed;
    return value;
}

/* The place of the pointer's own type if there is one, and else the scalar at that byte. */
static MemoryPlace pointed_place(const Memory *memory, int pointer_type, int object, int offset) {
    int type = type_pointed_at(memory, pointer_type);
    if (type != NO_ID) {
        MemoryPlace place = place_of_type(memory, object, offset, type);
        if (place.object != NO_ID) {
            return place;
        }
    } else if (offset == 0) {
        return place_of_object(memory, object);
    }
    return place_at(memory, object, offset, 1);
}

static void follow_pointer(const MemoryView *view, MemoryPlace place, MemoryValue *value) {
    const Memory *memory = view->memory;
    uint64_t address = (uint64_t)value->integer;
    int object = NO_ID;
    if (place.offset % WORD_SIZE == 0) {
        object = word_at(memory, place.object, place.offset, view->end_write).target;
    }
    if (object == NO_ID ||
        address - memory->objects[object].address > (uint64_t)memory->objects[object].size) {
        value->pointing = POINTS_OUTSIDE;
        for (int i = 0; i < memory->function_count; i++) {
            if (memory->functions[i].address == address) {
                value->pointing = POINTS_AT_FUNCTION;
                value->function = i;
            }
        }
        return;
    }
    int offset = (int)(address - memory->objects[object].address);
    value->pointing = POINTS_AT_PLACE;
    value->target = place_of_object(memory, object);
    if (offset < memory->objects[object].size) {
        value->target = pointed_place(memory, place.type, object, offset);
    } else if (offset > 0) {
        value->pointing = POINTS_PAST_END;
    }
    if (!memory_view_has(view, object)) {
        value->pointing = POINTS_AT_GONE;
    }
}

static void note_write(const MemoryView *view, int position, MemoryPlace place,
                       MemoryValue *value) {
    const Memory *memory = view->memory;
    int write = memory->by_place[position];
    if (write >= view->first_write && write < view->end_write &&
        write_is_programs(&memory->writes[write]) && write_touches(memory, write, place)) {
        value->is_written = true;
        if (write_changes(memory, position, place)) {
            value->is_changed = true;
        }
    }
}

/* Goes through the step's writes or the place's, whichever are fewer. */
static void note_writes(const MemoryView *view, MemoryPlace place, MemoryValue *value) {
    const Memory *memory = view->memory;
    int size = place_size(memory, place);
    int step_writes = view->end_write - view->first_write;
    if (size == 0 || step_writes == 0) {
        return;
    }
    WriteRange range = {0, memory->write_count};
    if (step_writes > WORD_SIZE) {
        range = writes_to(memory, place.object, place.offset, size);
    }
    if (range.end - range.start < step_writes) {
        for (int i = range.start; i < range.end && !value->is_changed; i++) {
            note_write(view, i, place, value);
        }
        return;
    }
    for (int i = view->first_write; i < view->end_write && !value->is_changed; i++) {
        if (write_touches(memory, i, place)) {
            note_write(view, position_of_write(memory, i), place, value);
        }
    }
}

static bool is_unset_bit_field(const MemoryView *view, MemoryPlace place) {
    if (place.bit_size == 0) {
        return false;
    }
    MemoryWord word = word_at(view->memory, place.object, place.offset, view->end_write);
    return (word.unset_bits & bit_field_mask(place, place.offset)) != 0;
}

MemoryValue place_value(const MemoryView *view, MemoryPlace place) {
    const Memory *memory = view->memory;
    MemoryValue value = {.kind = memory->types[place.type].kind,
                         .is_set = true,
                         .target = {.object = NO_ID},
                         .function = NO_ID};
    if (!type_has_parts(memory, place.type) && value.kind != TYPE_OPAQUE) {
        unsigned char bytes[LARGEST_SCALAR];
        bool is_set = bytes_at(memory, place.object, place.offset, scalar_size(memory, place),
                               view->end_write, bytes);
        value = value_of_bytes(memory, place, bytes);
        value.is_set = is_set && !is_unset_bit_field(view, place);
    }
    if (value.kind == TYPE_POINTER && value.is_set && value.integer != 0) {
        follow_pointer(view, place, &value);
    }
    note_writes(view, place, &value);
    return value;
}
