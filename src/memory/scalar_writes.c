#include "memory/scalar_writes.h"

#include <stdlib.h>

#include "base/allocate.h"
#include "memory/place_writes.h"
#include "memory/words.h"

/* One write of the program's, which may be several in Memory::writes. */
typedef struct {
    const Memory *memory;
    const int *positions; /* By write, its position in Memory::by_place. */
    MemoryView before;
    MemoryView after;
    int offset; /* The bytes written. */
    int size;
    ScalarWrite scalar;
    ScalarVisitor *visit;
    void *context;
} Splitter;

static MemoryValue value_in_word(const Memory *memory, MemoryPlace place, MemoryWord word) {
    unsigned char bytes[LARGEST_SCALAR] = {0};
    int start = place.offset % WORD_SIZE;
    for (int i = start; i < WORD_SIZE; i++) {
        bytes[i - start] = (unsigned char)(word.bits >> (8 * i));
    }
    uint8_t own = byte_mask(start, scalar_size(memory, place));
    MemoryValue value = value_of_bytes(memory, place, bytes);
    value.is_set =
        (word.set & own) == own && !(word.unset_bits & bit_field_mask(place, place.offset));
    return value;
}

/* Most scalars lie in one word, and their values are at hand with no search. */
static void read_values(Splitter *splitter, MemoryPlace place) {
    const Memory *memory = splitter->memory;
    ScalarWrite *scalar = &splitter->scalar;
    if (place.offset % WORD_SIZE + place_size(memory, place) > WORD_SIZE) {
        scalar->old_value = place_value(&splitter->before, place);
        scalar->new_value = place_value(&splitter->after, place);
        return;
    }
    int index =
        splitter->after.first_write + place.offset / WORD_SIZE - splitter->offset / WORD_SIZE;
    scalar->old_value =
        value_in_word(memory, place, word_before(memory, splitter->positions[index]));
    scalar->new_value = value_in_word(memory, place, word_after(memory, index));
}

static bool visit_scalar(Splitter *splitter, MemoryPlace place) {
    ScalarWrite *scalar = &splitter->scalar;
    scalar->place = place;
    read_values(splitter, place);
    /* Setting a bit-field rewrites its neighbours' bytes too, so only a change is evidence. */
    bool is_same =
        scalar->old_value.is_set && scalar->old_value.integer == scalar->new_value.integer;
    if (place.bit_size > 0 && scalar->write->kind == WRITE_STORE &&
        (is_same || !scalar->new_value.is_set)) {
        return true;
    }
    return splitter->visit(splitter->context, scalar);
}

/* Whether the write is to exactly one scalar of a member of a union. */
static bool fits_exactly(const Splitter *splitter, MemoryPlace member) {
    MemoryPlace part = place_within(splitter->memory, member, splitter->offset, splitter->size);
    return part.offset == splitter->offset && !type_has_parts(splitter->memory, part.type) &&
           place_size(splitter->memory, part) == splitter->size;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool visit_parts(Splitter *splitter, MemoryPlace place) {
    const Memory *memory = splitter->memory;
    TypeKind kind = memory->types[place.type].kind;
    if (kind == TYPE_OPAQUE || !place_overlaps(memory, place, splitter->offset, splitter->size)) {
        return true;
    }
    if (!type_has_parts(memory, place.type)) {
        return visit_scalar(splitter, place);
    }
    int first;
    int end;
    place_children_near(memory, place, splitter->offset, splitter->size, &first, &end);
    /* Which member of a union was written is not known, but its size is. */
    bool only_exact = false;
    for (int i = first; i < end && kind == TYPE_UNION; i++) {
        if (fits_exactly(splitter, place_child(memory, place, i))) {
            only_exact = true;
        }
    }
    for (int i = first; i < end; i++) {
        MemoryPlace child = place_child(memory, place, i);
        if (only_exact && !fits_exactly(splitter, child)) {
            continue;
        }
        if (!visit_parts(splitter, child)) {
            return false;
        }
    }
    return true;
}

void scalar_write_name(const ScalarWrite *scalar, Text *name) {
    text_clear(name);
    if (place_name(scalar->after, scalar->place, name)) {
        return;
    }
    MemoryView at_end = *scalar->after;
    at_end.end_write = moment_after_step(at_end.memory, at_end.step);
    text_clear(name);
    place_name(&at_end, scalar->place, name);
}

/* The innermost call at a write. `*started` counts the calls that started before the last one. */
static int call_of_write(const Memory *memory, int write, int call, int *started) {
    while (*started < memory->call_count && memory->calls[*started].first_write <= write) {
        call = *started;
        *started += 1;
    }
    while (call != NO_ID && memory->calls[call].end_write <= write) {
        call = memory->calls[call].caller;
    }
    return call;
}

void scalar_writes_visit(const Memory *memory, ScalarVisitor *visit, void *context) {
    int *positions = allocate((size_t)memory->write_count, sizeof(int));
    for (int i = 0; i < memory->write_count; i++) {
        positions[memory->by_place[i]] = i;
    }
    MemoryView view;
    memory_view_init(&view, memory);
    Splitter splitter = {
        .memory = memory, .positions = positions, .visit = visit, .context = context};
    int call = NO_ID;
    int started = 0;
    bool goes_on = true;
    for (int first = 0, end; goes_on && first < memory->write_count; first = end) {
        const MemoryWrite *write = &memory->writes[first];
        end = moment_after_write(memory, first);
        if (!write_is_programs(write)) {
            continue;
        }
        call = call_of_write(memory, first, call, &started);
        splitter.before = memory_view_at_write(&view, first, first);
        splitter.after = memory_view_at_write(&view, first, end);
        splitter.offset = write->offset;
        splitter.size =
            memory->writes[end - 1].offset + memory->writes[end - 1].size - write->offset;
        splitter.scalar = (ScalarWrite){.write = write,
                                        .function = NO_ID,
                                        .before = &splitter.before,
                                        .after = &splitter.after};
        if (call != NO_ID) {
            splitter.scalar.function = memory->calls[call].function;
        }
        goes_on = visit_parts(&splitter, place_of_object(memory, write->object));
    }
    memory_view_free(&view);
    free(positions);
}
