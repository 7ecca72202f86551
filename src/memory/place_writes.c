#include "memory/place_writes.h"

#include "memory/words.h"

bool write_is_programs(const MemoryWrite *write) {
    return write->kind == WRITE_STORE || write->kind == WRITE_BULK;
}

bool write_touches(const Memory *memory, int write, MemoryPlace place) {
    const MemoryWrite *row = &memory->writes[write];
    return memory->objects[row->object].storage == memory->objects[place.object].storage &&
           place_overlaps(memory, place, row->offset, row->size);
}

bool write_changes(const Memory *memory, int position, MemoryPlace place) {
    const MemoryWrite *write = &memory->writes[memory->by_place[position]];
    int start = place.offset - write->offset / WORD_SIZE * WORD_SIZE;
    uint8_t bytes = byte_mask(start, place_size(memory, place));
    if (place.bit_size == 0 || start < 0) {
        return changed_bytes(memory, position) & bytes;
    }
    /* A bit-field shares its bytes with its neighbours. */
    MemoryWord before = word_before(memory, position);
    uint64_t bits = UINT64_MAX >> (64 - place.bit_size) << (8 * start + place.bit_offset);
    return ((before.bits ^ write->word) & bits) || ((before.set ^ write->set) & bytes);
}
