/* Cuts what a program writes into words, and keeps the current bytes of the living objects. */
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "memory/builder.h"
#include "memory/builder_state.h"
#include "memory/tables.h"
#include "memory/words.h"

/* The bytes that a write puts down. */
typedef struct {
    WriteKind kind;
    const unsigned char *bytes; /* NULL for `fill` in every byte. */
    unsigned char fill;
    const bool *is_set;        /* For each byte; NULL if all are set. */
    const uint8_t *unset_bits; /* For each byte; NULL if there are none. */
} NewBytes;

static size_t words_for(int size) {
    return ((size_t)size + WORD_SIZE - 1) / WORD_SIZE;
}

ObjectBytes *builder_bytes(MemoryBuilder *builder, int object) {
    const MemoryObject *row = &builder->memory->objects[object];
    ObjectBytes *bytes = builder->bytes[row->storage];
    size_t count = words_for(row->size);
    if (!bytes) {
        bytes = allocate(1, sizeof *bytes);
        *bytes = (ObjectBytes){allocate(count, WORD_SIZE), allocate(count, 1), NULL, row->size};
        builder->bytes[row->storage] = bytes;
    }
    if (row->size > bytes->size) {
        size_t had = words_for(bytes->size);
        bytes->words = reallocate(bytes->words, count, WORD_SIZE);
        bytes->flipped = reallocate(bytes->flipped, count, 1);
        memset(bytes->words + had, 0, (count - had) * WORD_SIZE);
        memset(bytes->flipped + had, 0, count - had);
        if (bytes->unset_bits) {
            bytes->unset_bits = reallocate(bytes->unset_bits, count, WORD_SIZE);
            memset(bytes->unset_bits + had, 0, (count - had) * WORD_SIZE);
        }
        bytes->size = row->size;
    }
    return bytes;
}

void builder_drop_bytes(MemoryBuilder *builder, int object) {
    int storage = builder->memory->objects[object].storage;
    ObjectBytes *bytes = builder->bytes[storage];
    if (bytes) {
        free(bytes->words);
        free(bytes->flipped);
        free(bytes->unset_bits);
        free(bytes);
        builder->bytes[storage] = NULL;
    }
}

int builder_object_at(MemoryBuilder *builder, uint64_t address) {
    return address_map_find(&builder->addresses, builder->memory, address);
}

static bool is_living(const Memory *memory, int object) {
    return object != NO_ID && memory->objects[object].died == NOT_ENDED;
}

/* The object that a word would point into, if it were a pointer. Only its type can tell. */
static int find_target(MemoryBuilder *builder, uint64_t address) {
    int holder = builder_object_at(builder, address);
    if (is_living(builder->memory, holder)) {
        return holder;
    }
    int ends_here = builder_object_at(builder, address - 1);
    if (is_living(builder->memory, ends_here)) {
        return ends_here;
    }
    return holder;
}

/* Keeps track of the bit-fields that are not set, for the write that is about to be added. */
static void write_unset_bits(Memory *memory, ObjectBytes *bytes, int offset, int size,
                             const uint8_t *unset_bits) {
    if (!bytes->unset_bits) {
        bytes->unset_bits = allocate(words_for(bytes->size), WORD_SIZE);
    }
    uint64_t *bits = &bytes->unset_bits[offset / WORD_SIZE];
    *bits &= ~bit_mask(byte_mask(offset % WORD_SIZE, size));
    for (int i = 0; unset_bits && i < size; i++) {
        *bits |= (uint64_t)unset_bits[i] << (8 * (offset % WORD_SIZE + i));
    }
    if (*bits != 0) {
        UnsetBits row = {memory->write_count, *bits};
        APPEND_ROW(memory, unset_bits, unset_bits_count, row);
    }
}

/* Writes `size` bytes that lie in one word. They are those of `source` from `from` on. */
static MemoryWrite write_word(MemoryBuilder *builder, int object, int offset, int size,
                              const NewBytes *source, size_t from) {
    ObjectBytes *bytes = builder_bytes(builder, object);
    uint8_t set_at_first = first_set_bytes(builder->memory, object, offset);
    uint64_t word = bytes->words[offset / WORD_SIZE];
    unsigned set = bytes->flipped[offset / WORD_SIZE] ^ set_at_first;
    for (int i = 0; i < size; i++) {
        int byte = offset % WORD_SIZE + i;
        word &= ~((uint64_t)0xFF << (8 * byte));
        set &= ~(1U << byte);
        if (source->kind == WRITE_FORGET || (source->is_set && !source->is_set[from + i])) {
            continue;
        }
        uint64_t value = source->bytes ? source->bytes[from + i] : source->fill;
        word |= value << (8 * byte);
        set |= 1U << byte;
    }
    bytes->words[offset / WORD_SIZE] = word;
    bytes->flipped[offset / WORD_SIZE] = (uint8_t)(set ^ set_at_first);
    if (source->unset_bits) {
        write_unset_bits(builder->memory, bytes, offset, size, source->unset_bits + from);
    } else if (bytes->unset_bits) {
        write_unset_bits(builder->memory, bytes, offset, size, NULL);
    }

    MemoryWrite write = {.word = word,
                         .step = builder->step,
                         .object = object,
                         .offset = offset,
                         .target = NO_ID,
                         .line = builder->line,
                         .file = (uint8_t)builder->file,
                         .size = (uint8_t)size,
                         .set = (uint8_t)set,
                         .kind = source->kind};
    if (set == 0xFF && word != 0) {
        write.target = find_target(builder, word);
    }
    return write;
}

/* Whether a write need not be kept, because it only says again how the bytes stand. */
static bool says_nothing(MemoryBuilder *builder, int object, int offset, int size,
                         const NewBytes *source, size_t from) {
    if (source->kind != WRITE_FORGET && source->kind != WRITE_INITIAL) {
        return false;
    }
    const ObjectBytes *bytes = builder_bytes(builder, object);
    uint8_t own = byte_mask(offset % WORD_SIZE, size);
    int set = bytes->flipped[offset / WORD_SIZE] ^ first_set_bytes(builder->memory, object, offset);
    if (source->kind == WRITE_FORGET) {
        return (set & own) == 0;
    }
    static const unsigned char ZEROS[WORD_SIZE];
    return (set & own) == own && bytes->words[offset / WORD_SIZE] == 0 &&
           memcmp(source->bytes + from, ZEROS, (size_t)size) == 0;
}

/* What runs over the end of an object goes on into the next, if that follows at once. */
static void write_bytes(MemoryBuilder *builder, uint64_t address, size_t size,
                        const NewBytes *source) {
    Memory *memory = builder->memory;
    size_t done = 0;
    while (done < size) {
        int object = builder_object_at(builder, address + done);
        if (!is_living(memory, object) || memory->objects[object].size == 0) {
            return;
        }
        int offset = (int)(address + done - memory->objects[object].address);
        int end = memory->objects[object].size;
        if (size - done < (size_t)(end - offset)) {
            end = offset + (int)(size - done);
        }
        bool continues = false;
        while (offset < end) {
            int piece = min_int(end - offset, WORD_SIZE - offset % WORD_SIZE);
            if (says_nothing(builder, object, offset, piece, source, done)) {
                continues = false;
            } else {
                MemoryWrite write = write_word(builder, object, offset, piece, source, done);
                write.continues = continues;
                APPEND_ROW(memory, writes, write_count, write);
                continues = true;
            }
            offset += piece;
            done += (size_t)piece;
        }
    }
}

void builder_initialise(MemoryBuilder *builder, uint64_t address, const void *bytes, size_t size) {
    write_bytes(builder, address, size, &(NewBytes){.kind = WRITE_INITIAL, .bytes = bytes});
}

void builder_store(MemoryBuilder *builder, uint64_t address, const void *bytes, size_t size) {
    write_bytes(builder, address, size, &(NewBytes){.kind = WRITE_STORE, .bytes = bytes});
}

void builder_store_bits(MemoryBuilder *builder, uint64_t address, const void *bytes, size_t size,
                        uint64_t unset_bits) {
    uint8_t by_byte[WORD_SIZE];
    for (int i = 0; i < WORD_SIZE; i++) {
        by_byte[i] = (uint8_t)(unset_bits >> (8 * i));
    }
    NewBytes source = {.kind = WRITE_STORE, .bytes = bytes, .unset_bits = by_byte};
    write_bytes(builder, address, size < WORD_SIZE ? size : WORD_SIZE, &source);
}

/* The unset bits of each of some bytes of a living object, to be freed; or NULL if it has none. */
static uint8_t *read_unset_bits(MemoryBuilder *builder, uint64_t address, size_t size) {
    int object = builder_object_at(builder, address);
    const uint64_t *words = builder_bytes(builder, object)->unset_bits;
    if (!words) {
        return NULL;
    }
    uint8_t *bits = allocate(size, 1);
    size_t start = (size_t)(address - builder->memory->objects[object].address);
    for (size_t i = 0; i < size; i++) {
        bits[i] = (uint8_t)(words[(start + i) / WORD_SIZE] >> (8 * ((start + i) % WORD_SIZE)));
    }
    return bits;
}

uint64_t builder_unset_bits(MemoryBuilder *builder, uint64_t address, size_t size) {
    if (!builder_read(builder, address, size, NULL, NULL)) {
        return 0;
    }
    uint8_t *by_byte = read_unset_bits(builder, address, size);
    uint64_t bits = 0;
    for (size_t i = 0; by_byte && i < size && i < WORD_SIZE; i++) {
        bits |= (uint64_t)by_byte[i] << (8 * i);
    }
    free(by_byte);
    return bits;
}

void builder_store_bulk(MemoryBuilder *builder, uint64_t address, const void *bytes, size_t size) {
    write_bytes(builder, address, size, &(NewBytes){.kind = WRITE_BULK, .bytes = bytes});
}

void builder_fill(MemoryBuilder *builder, uint64_t address, int byte, size_t size) {
    NewBytes source = {.kind = WRITE_BULK, .fill = (unsigned char)byte};
    write_bytes(builder, address, size, &source);
}

void builder_forget(MemoryBuilder *builder, uint64_t address, size_t size) {
    write_bytes(builder, address, size, &(NewBytes){.kind = WRITE_FORGET});
}

bool builder_copy(MemoryBuilder *builder, uint64_t to, uint64_t from, size_t size) {
    if (!builder_read(builder, from, size, NULL, NULL)) {
        return false;
    }
    unsigned char *bytes = allocate(size, 1);
    bool *is_set = allocate(size, sizeof(bool));
    builder_read(builder, from, size, bytes, is_set);
    uint8_t *unset_bits = read_unset_bits(builder, from, size);
    NewBytes source = {
        .kind = WRITE_BULK, .bytes = bytes, .is_set = is_set, .unset_bits = unset_bits};
    write_bytes(builder, to, size, &source);
    free(bytes);
    free(is_set);
    free(unset_bits);
    return true;
}

bool builder_read(MemoryBuilder *builder, uint64_t address, size_t size, void *bytes,
                  bool *is_set) {
    const Memory *memory = builder->memory;
    int object = builder_object_at(builder, address);
    if (!is_living(memory, object)) {
        return false;
    }
    int start = (int)(address - memory->objects[object].address);
    if (size > (size_t)(memory->objects[object].size - start)) {
        return false;
    }
    const ObjectBytes *held = builder_bytes(builder, object);
    size_t done = 0;
    while ((bytes || is_set) && done < size) {
        size_t offset = (size_t)start + done;
        uint64_t word = held->words[offset / WORD_SIZE];
        int set = held->flipped[offset / WORD_SIZE] ^ first_set_bytes(memory, object, (int)offset);
        for (size_t byte = offset % WORD_SIZE; byte < WORD_SIZE && done < size; byte++) {
            if (bytes) {
                ((unsigned char *)bytes)[done] = (unsigned char)(word >> (8 * byte));
            }
            if (is_set) {
                is_set[done] = set >> byte & 1;
            }
            done++;
        }
    }
    return true;
}
