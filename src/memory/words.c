/*
 * Memory::by_place lists the writes by storage, then by word, then by time. So all the writes to
 * one word are neighbours, and so are all the writes to one array or struct.
 */
#include "memory/words.h"

#include <stdlib.h>

#include "base/allocate.h"
#include "base/minmax.h"

uint8_t byte_mask(int start, int size) {
    int low = clamp_int(start, 0, WORD_SIZE);
    int high = clamp_int(start + size, low, WORD_SIZE);
    return (uint8_t)((1U << high) - (1U << low));
}

uint64_t bit_mask(uint8_t bytes) {
    uint64_t bits = 0;
    for (int i = 0; i < WORD_SIZE; i++) {
        if (bytes >> i & 1) {
            bits |= (uint64_t)0xFF << (8 * i);
        }
    }
    return bits;
}

/* A number for each word, in the order of Memory::by_place. */
static uint64_t word_key(const Memory *memory, int object, int offset) {
    return (uint64_t)memory->objects[object].storage << 32 | (uint64_t)(offset / WORD_SIZE);
}

static uint64_t write_key(const Memory *memory, int write) {
    return word_key(memory, memory->writes[write].object, memory->writes[write].offset);
}

bool writes_share_word(const Memory *memory, const MemoryWrite *a, const MemoryWrite *b) {
    return word_key(memory, a->object, a->offset) == word_key(memory, b->object, b->offset);
}

/* The first position whose write is not before this word and moment. */
static int find_position(const Memory *memory, uint64_t key, int moment) {
    int low = 0;
    int high = memory->write_count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        int write = memory->by_place[middle];
        uint64_t found = write_key(memory, write);
        if (found < key || (found == key && write < moment)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

int moment_after_step(const Memory *memory, int step) {
    int low = 0;
    int high = memory->write_count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (memory->writes[middle].step <= step) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

int moment_after_write(const Memory *memory, int write) {
    int moment = write + 1;
    while (moment < memory->write_count && memory->writes[moment].continues) {
        moment++;
    }
    return moment;
}

int position_of_write(const Memory *memory, int write) {
    return find_position(memory, write_key(memory, write), write);
}

WriteRange writes_to(const Memory *memory, int object, int offset, int size) {
    return (WriteRange){
        find_position(memory, word_key(memory, object, offset), 0),
        find_position(memory, word_key(memory, object, offset + size - 1), NOT_ENDED)};
}

uint8_t first_set_bytes(const Memory *memory, int object, int offset) {
    const MemoryObject *first = &memory->objects[memory->objects[object].storage];
    if (!first->is_zeroed) {
        return 0;
    }
    return byte_mask(0, first->size - offset / WORD_SIZE * WORD_SIZE);
}

static int by_write(const void *write, const void *row) {
    return *(const int *)write - ((const UnsetBits *)row)->write;
}

MemoryWord word_after(const Memory *memory, int write) {
    const MemoryWrite *row = &memory->writes[write];
    MemoryWord word = {row->word, row->set, row->target, 0};
    if (memory->unset_bits_count > 0) {
        const UnsetBits *unset = bsearch(&write, memory->unset_bits,
                                         (size_t)memory->unset_bits_count, sizeof *unset, by_write);
        word.unset_bits = unset ? unset->bits : 0;
    }
    return word;
}

/* What the write just before `position` left in a word, or else what the word started as. */
static MemoryWord word_left(const Memory *memory, int object, int offset, int position) {
    if (position > 0) {
        int previous = memory->by_place[position - 1];
        if (write_key(memory, previous) == word_key(memory, object, offset)) {
            return word_after(memory, previous);
        }
    }
    return (MemoryWord){0, first_set_bytes(memory, object, offset), NO_ID, 0};
}

MemoryWord word_at(const Memory *memory, int object, int offset, int moment) {
    int position = find_position(memory, word_key(memory, object, offset), moment);
    return word_left(memory, object, offset, position);
}

MemoryWord word_before(const Memory *memory, int position) {
    const MemoryWrite *write = &memory->writes[memory->by_place[position]];
    return word_left(memory, write->object, write->offset, position);
}

uint8_t changed_bytes(const Memory *memory, int position) {
    const MemoryWrite *write = &memory->writes[memory->by_place[position]];
    MemoryWord before = word_before(memory, position);
    unsigned changed = before.set ^ write->set;
    for (int i = 0; i < WORD_SIZE; i++) {
        if ((before.bits ^ write->word) >> (8 * i) & 0xFF) {
            changed |= 1U << i;
        }
    }
    return (uint8_t)changed;
}

bool bytes_at(const Memory *memory, int object, int offset, int size, int moment,
              unsigned char *bytes) {
    bool is_set = true;
    MemoryWord word = {0};
    for (int i = 0; i < size; i++) {
        int byte = (offset + i) % WORD_SIZE;
        if (i == 0 || byte == 0) {
            word = word_at(memory, object, offset + i, moment);
        }
        bytes[i] = (unsigned char)(word.bits >> (8 * byte));
        if (!(word.set >> byte & 1)) {
            is_set = false;
        }
    }
    return is_set;
}

/* A radix sort. It is stable, so the writes to one word stay in the order of time. */
static void sort_writes(Memory *memory) {
    enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };
    int *order = allocate((size_t)memory->write_count, sizeof(int));
    int *sorted = allocate((size_t)memory->write_count, sizeof(int));
    uint64_t bits_in_use = 0;
    for (int i = 0; i < memory->write_count; i++) {
        order[i] = i;
        bits_in_use |= write_key(memory, i);
    }
    for (int shift = 0; shift < 64; shift += DIGIT_BITS) {
        if ((bits_in_use >> shift) % DIGITS == 0) {
            continue;
        }
        int starts[DIGITS + 1] = {0};
        for (int i = 0; i < memory->write_count; i++) {
            starts[(write_key(memory, i) >> shift) % DIGITS + 1]++;
        }
        for (int digit = 1; digit < DIGITS; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (int i = 0; i < memory->write_count; i++) {
            uint64_t digit = (write_key(memory, order[i]) >> shift) % DIGITS;
            sorted[starts[digit]++] = order[i];
        }
        int *spare = order;
        order = sorted;
        sorted = spare;
    }
    free(sorted);
    free(memory->by_place);
    memory->by_place = order;
}

/* Gives each write the bytes of its word that it did not write itself. */
static void complete_words(Memory *memory) {
    for (int position = 0; position < memory->write_count; position++) {
        MemoryWrite *write = &memory->writes[memory->by_place[position]];
        MemoryWord before = word_before(memory, position);
        uint8_t own = byte_mask(write->offset % WORD_SIZE, write->size);
        uint64_t own_bits = bit_mask(own);
        write->word = (write->word & own_bits) | (before.bits & ~own_bits);
        write->set = (uint8_t)((write->set & own) | (before.set & ~own));
    }
}

static void link_locals(Memory *memory) {
    for (int i = 0; i < memory->call_count; i++) {
        memory->calls[i].first_object = NO_ID;
    }
    memory->first_static = NO_ID;
    for (int i = 0; i < memory->object_count; i++) {
        MemoryObject *object = &memory->objects[i];
        object->next = NO_ID;
        if (object->call != NO_ID) {
            object->next = memory->calls[object->call].first_object;
            memory->calls[object->call].first_object = i;
        } else if (object->kind == OBJECT_STATIC) {
            object->next = memory->first_static;
            memory->first_static = i;
        }
    }
}

void memory_index(Memory *memory) {
    sort_writes(memory);
    complete_words(memory);
    link_locals(memory);
}
