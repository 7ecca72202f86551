/* The code loads and stores a whole run of bit-fields at once. Which of them it means is taken from
 * the name in the source. Wherever that is not clear, all of them count as set. */
#include "learner/recorder/follow_bit_fields.h"

#include "learner/recorder/source_text.h"

/* The bits of a member within the bytes of an access, or 0 if it does not lie in them. The access
 * starts at the member itself or at an earlier one of its run. */
static uint64_t member_bits(const MemoryMember *members, int index, LoadedValue access) {
    const MemoryMember *member = &members[index];
    uint64_t bits = 0;
    for (int i = index; i >= 0 && members[i].bit_size > 0; i--) {
        int shift = 8 * (member->offset - members[i].offset) + member->bit_offset;
        bool is_aligned =
            (access.address - (uint64_t)members[i].offset) % (uint64_t)access.size == 0;
        if (is_aligned && shift >= 0 && shift + member->bit_size <= 8 * access.size) {
            bits = UINT64_MAX >> (64 - member->bit_size) << shift;
        }
    }
    return bits;
}

/* The bits of the bit-field that is named at a position, if all members of that name agree. */
static uint64_t named_bits(const Memory *memory, SourceSpot name, LoadedValue access) {
    char before = spot_before(name);
    if (before != '.' && before != '>') {
        return 0;
    }
    uint64_t bits = 0;
    for (const MemoryType *type = memory->types; type < memory->types + memory->type_count;
         type++) {
        for (int i = 0; type->kind != TYPE_ENUM && i < type->member_count; i++) {
            const MemoryMember *members = &memory->members[type->first_member];
            if (!members[i].name[0] || !spot_is_word(name, members[i].name)) {
                continue;
            }
            uint64_t own = member_bits(members, i, access);
            if (own == 0 || (bits != 0 && own != bits)) {
                return 0;
            }
            bits = own;
        }
    }
    return bits;
}

void follow_bit_field_load(LogReader *reader, LoadedValue load) {
    uint64_t unset = builder_unset_bits(reader->builder, load.address, (size_t)load.size);
    if (unset == 0 || reader->settings.is_solver) {
        return;
    }
    SourceSpot name = reader_spot(reader, reader_row(reader));
    uint64_t bits = named_bits(reader->memory, name, load);
    if (bits != 0 && (bits & unset) == bits && (load.value & bits) == (UNSET_WORD & bits) &&
        reader_fault(reader, ACCIDENT_UNSET_BITS, &(LogRecord){.a = load.address})) {
        text_set(&reader->accident.text, "%.*s", spot_word_length(name), name.at);
    }
}

uint64_t follow_bit_field_store(LogReader *reader, LoadedValue store) {
    uint64_t old = 0;
    bool is_set[WORD_SIZE];
    if (!builder_read(reader->builder, store.address, (size_t)store.size, &old, is_set)) {
        return 0;
    }
    uint64_t unset = builder_unset_bits(reader->builder, store.address, (size_t)store.size);
    for (int i = 0; i < store.size; i++) {
        if (!is_set[i]) {
            unset |= (uint64_t)0xFF << 8 * i;
        }
    }
    if (unset == 0) {
        return 0;
    }
    SourceSpot name = spot_word_before(reader_spot(reader, reader_row(reader)));
    uint64_t bits = named_bits(reader->memory, name, store);
    bool keeps_the_rest = ((store.value ^ old) & ~unset & ~bits) == 0;
    if (bits != 0 && keeps_the_rest) {
        return unset & ~bits;
    }
    return 0;
}
