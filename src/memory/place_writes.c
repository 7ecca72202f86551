#include "memory/place_writes.h"

#include "base/minmax.h"
#include "memory/words.h"

bool write_is_programs(const MemoryWrite *write) {
    return write->kind == WRITE_STORE || write->kind == WRITE_BULK;
}

bool write_touches(const Memory *memory, int write, MemoryPlace place) {
    const MemoryWrite *row = &memory->writes[write];
    return memory->objects[row->object].storage == memory->objects[place.object].storage &&
           place_overlaps(memory, place, row->offset, row->size);
}

uint64_t bit_field_mask(MemoryPlace place, int offset) {
    int first = 8 * (place.offset - offset / WORD_SIZE * WORD_SIZE) + place.bit_offset;
    int low = clamp_int(first, 0, 64);
    int width = clamp_int(first + place.bit_size, low, 64) - low;
    return width == 0 ? 0 : UINT64_MAX >> (64 - width) << low;
}

bool write_changes(const Memory *memory, int position, MemoryPlace place) {
    int write = memory->by_place[position];
    int offset = memory->writes[write].offset;
    if (place.bit_size == 0) {
        int start = place.offset - offset / WORD_SIZE * WORD_SIZE;
        return changed_bytes(memory, position) & byte_mask(start, place_size(memory, place));
    }
    /* A bit-field shares its bytes with its neighbours. */
    MemoryWord before = word_before(memory, position);
    MemoryWord after = word_after(memory, write);
    uint64_t set_before = bit_mask(before.set) & ~before.unset_bits;
    uint64_t set_after = bit_mask(after.set) & ~after.unset_bits;
    uint64_t changed = (set_before ^ set_after) | ((before.bits ^ after.bits) & set_after);
    return (changed & bit_field_mask(place, offset)) != 0;
}
