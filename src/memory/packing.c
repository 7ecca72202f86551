/*
 * The packed form is part of format 2 of a trace database, so it must stay as it is.
 *
 * It is the tables in the order of transfer_tables(), each a count and then its rows. A number is
 * zigzag-coded and written as base/varint.h says. In the long tables most numbers are differences
 * from the row before. A string ends in a zero. What memory_index() can work out is left out.
 *
 * One function for each kind of row both packs and unpacks it, so the two cannot drift apart:
 * `row->x = number(packer, row->x)` writes x and returns it, or ignores it and returns what it
 * read.
 */
#include "memory/packing.h"

#include <string.h>

#include "base/varint.h"
#include "memory/tables.h"
#include "memory/words.h"

typedef struct {
    Memory *memory;
    bool is_reading;
    unsigned char *out; /* When packing. */
    size_t capacity;
    const unsigned char *in; /* When unpacking. */
    size_t size;
    size_t at;
    bool is_broken; /* The input ended early or made no sense. Every read then gives 0. */
} Packer;

static void put_bytes(Packer *packer, const void *bytes, size_t size) {
    if (size > 0) {
        packer->out = array_reserve(packer->out, &packer->capacity, packer->at + size, 1);
        memcpy(packer->out + packer->at, bytes, size);
        packer->at += size;
    }
}

static uint64_t unsigned_number(Packer *packer, uint64_t value) {
    if (!packer->is_reading) {
        packer->out =
            array_reserve(packer->out, &packer->capacity, packer->at + MAX_VARINT_BYTES, 1);
        packer->at += varint_write(packer->out + packer->at, value);
        return value;
    }
    size_t count = 0;
    if (!packer->is_broken && packer->at < packer->size) {
        count = varint_read(packer->in + packer->at, packer->size - packer->at, &value);
    }
    if (count == 0) {
        packer->is_broken = true;
        return 0;
    }
    packer->at += count;
    return value;
}

/* A number, as its difference from `base`. The arithmetic wraps around. */
static uint64_t wide_change(Packer *packer, uint64_t value, uint64_t base) {
    return base + unzigzag(unsigned_number(packer, zigzag(value - base)));
}

static int change(Packer *packer, int value, int base) {
    return (int)wide_change(packer, (uint64_t)value, (uint64_t)base);
}

static int number(Packer *packer, int value) {
    return change(packer, value, 0);
}

/* When unpacking, the result lies in the input. */
static const char *raw_string(Packer *packer, const char *string) {
    if (!packer->is_reading) {
        put_bytes(packer, string, strlen(string) + 1);
        return string;
    }
    if (packer->at == packer->size ||
        !memchr(packer->in + packer->at, 0, packer->size - packer->at)) {
        packer->is_broken = true;
        return "";
    }
    string = (const char *)packer->in + packer->at;
    packer->at += strlen(string) + 1;
    return string;
}

/* `keep` is as for memory_keep_string(). */
static const char *string(Packer *packer, const char *text, const char *keep) {
    text = raw_string(packer, text);
    return packer->is_reading ? memory_keep_string(packer->memory, text, keep) : text;
}

/* A table's count. A row takes a byte at least, so a false count cannot ask for much memory. */
static int row_count(Packer *packer, int count) {
    count = number(packer, count);
    if (packer->is_reading && (count < 0 || (size_t)count > packer->size - packer->at)) {
        packer->is_broken = true;
        return 0;
    }
    return count;
}

static void transfer_file(Packer *packer, SourceFile *row, const SourceFile *before) {
    (void)before;
    const char *name = raw_string(packer, row->name);
    const char *text = raw_string(packer, row->text);
    if (packer->is_reading) {
        *row = source_file_copy(name, text);
    }
}

static void transfer_type(Packer *packer, MemoryType *row, const MemoryType *before) {
    row->kind = (TypeKind)number(packer, (int)row->kind);
    row->name = string(packer, row->name, "");
    row->size = number(packer, row->size);
    row->is_signed = number(packer, row->is_signed);
    row->target = change(packer, row->target, before->target);
    row->first_member = number(packer, row->first_member);
    row->member_count = number(packer, row->member_count);
}

static void transfer_member(Packer *packer, MemoryMember *row, const MemoryMember *before) {
    row->name = string(packer, row->name, "");
    row->type = number(packer, row->type);
    row->offset = change(packer, row->offset, before->offset);
    row->bit_offset = number(packer, row->bit_offset);
    row->bit_size = number(packer, row->bit_size);
    row->value = (long long)wide_change(packer, (uint64_t)row->value, 0);
}

static void transfer_function(Packer *packer, MemoryFunction *row, const MemoryFunction *before) {
    row->name = string(packer, row->name, "");
    row->file = number(packer, row->file);
    row->line = number(packer, row->line);
    row->address = wide_change(packer, row->address, before->address);
}

static void transfer_variable(Packer *packer, MemoryVariable *row, const MemoryVariable *before) {
    row->name = string(packer, row->name, "");
    row->function = number(packer, row->function);
    row->file = number(packer, row->file);
    row->line = change(packer, row->line, before->line);
    row->last_line = number(packer, row->last_line);
    row->is_parameter = number(packer, row->is_parameter);
}

static void transfer_call(Packer *packer, MemoryCall *row, const MemoryCall *before) {
    row->function = number(packer, row->function);
    row->caller = change(packer, row->caller, before->caller);
    row->depth = change(packer, row->depth, before->depth);
    row->caller_line = change(packer, row->caller_line, before->caller_line);
    row->step = change(packer, row->step, before->step);
    row->last_step = change(packer, row->last_step, row->step);
    row->first_write = change(packer, row->first_write, before->first_write);
    row->end_write = change(packer, row->end_write, row->first_write);
}

static void transfer_object(Packer *packer, MemoryObject *row, const MemoryObject *before) {
    row->kind = (uint8_t)number(packer, row->kind);
    row->is_zeroed = number(packer, row->is_zeroed);
    row->address = wide_change(packer, row->address, before->address);
    row->size = number(packer, row->size);
    row->type = number(packer, row->type);
    row->variable = change(packer, row->variable, before->variable);
    row->call = change(packer, row->call, before->call);
    row->born = change(packer, row->born, before->born);
    row->died = change(packer, row->died, row->born);
    row->storage = change(packer, row->storage, before->storage);
    row->number = number(packer, row->number);
}

/* Only the bytes that a write itself wrote are packed. */
static void transfer_write(Packer *packer, MemoryWrite *row, const MemoryWrite *before) {
    enum { KIND = 3 << 3, CONTINUES = 1 << 5, HAS_EXTRAS = 1 << 6 };
    uint8_t own = byte_mask(row->offset % WORD_SIZE, row->size);
    uint64_t head = (uint64_t)(row->size - 1) % WORD_SIZE | (uint64_t)row->kind << 3;
    if (row->continues) {
        head |= CONTINUES;
    }
    if (row->target != NO_ID || (row->set & own) != own || row->file != before->file) {
        head |= HAS_EXTRAS;
    }
    head = unsigned_number(packer, head);
    row->size = (uint8_t)(head % WORD_SIZE + 1);
    row->kind = (head & KIND) >> 3;
    row->continues = head & CONTINUES;

    row->step = change(packer, row->step, before->step);
    row->object = change(packer, row->object, before->object);
    row->offset = change(packer, row->offset, before->offset);
    row->line = change(packer, row->line, before->line);
    unsigned shift = 8 * ((unsigned)row->offset % WORD_SIZE);
    uint64_t bytes = unsigned_number(packer, (row->word & bit_mask(own)) >> shift);
    if (packer->is_reading) {
        row->word = bytes << shift;
        row->target = NO_ID;
        row->set = 0xFF;
        row->file = before->file;
    }
    if (head & HAS_EXTRAS) {
        row->target = change(packer, row->target, row->object);
        row->set = (uint8_t)unsigned_number(packer, row->set);
        row->file = (uint8_t)unsigned_number(packer, row->file);
    }
}

static void transfer_unset_bits(Packer *packer, UnsetBits *row, const UnsetBits *before) {
    row->write = change(packer, row->write, before->write);
    row->bits = unsigned_number(packer, row->bits);
}

static void transfer_output(Packer *packer, MemoryOutput *row, const MemoryOutput *before) {
    row->step = change(packer, row->step, before->step);
    row->start = change(packer, row->start, before->start);
    row->length = number(packer, row->length);
    row->is_error = number(packer, row->is_error);
    row->object = change(packer, row->object, before->object);
    row->offset = number(packer, row->offset);
    row->size = number(packer, row->size);
}

static void transfer_remark(Packer *packer, Remark *row, const Remark *before) {
    row->kind = (RemarkKind)number(packer, (int)row->kind);
    row->text = string(packer, row->text, "\n");
    row->step = change(packer, row->step, before->step);
    row->file = number(packer, row->file);
    row->line = number(packer, row->line);
}

static void transfer_printed(Packer *packer) {
    Memory *memory = packer->memory;
    memory->printed_length = row_count(packer, memory->printed_length);
    size_t length = (size_t)memory->printed_length;
    if (!packer->is_reading) {
        put_bytes(packer, memory->printed, length);
    } else if (length > 0) {
        memory->printed = array_reserve(NULL, &memory->printed_capacity, length, 1);
        memcpy(memory->printed, packer->in + packer->at, length);
        packer->at += length;
    }
}

/* Packing works on a copy of each row, so it leaves the tables alone. */
#define TRANSFER_TABLE(Row, rows, count, transfer_row)                 \
    do {                                                               \
        Row before = {0};                                              \
        int total = row_count(packer, memory->count);                  \
        for (int i = 0; i < total && !packer->is_broken; i++) {        \
            Row row = packer->is_reading ? (Row){0} : memory->rows[i]; \
            transfer_row(packer, &row, &before);                       \
            if (packer->is_reading) {                                  \
                APPEND_ROW(memory, rows, count, row);                  \
            }                                                          \
            before = row;                                              \
        }                                                              \
    } while (0)

static void transfer_tables(Packer *packer) {
    Memory *memory = packer->memory;
    memory->is_program = number(packer, memory->is_program);
    memory->has_game = number(packer, memory->has_game);
    memory->exit_status = number(packer, memory->exit_status);
    TRANSFER_TABLE(SourceFile, files, file_count, transfer_file);
    TRANSFER_TABLE(MemoryType, types, type_count, transfer_type);
    TRANSFER_TABLE(MemoryMember, members, member_count, transfer_member);
    TRANSFER_TABLE(MemoryFunction, functions, function_count, transfer_function);
    TRANSFER_TABLE(MemoryVariable, variables, variable_count, transfer_variable);
    TRANSFER_TABLE(MemoryCall, calls, call_count, transfer_call);
    TRANSFER_TABLE(MemoryObject, objects, object_count, transfer_object);
    TRANSFER_TABLE(MemoryWrite, writes, write_count, transfer_write);
    TRANSFER_TABLE(UnsetBits, unset_bits, unset_bits_count, transfer_unset_bits);
    TRANSFER_TABLE(MemoryOutput, outputs, output_count, transfer_output);
    TRANSFER_TABLE(Remark, remarks, remark_count, transfer_remark);
    transfer_printed(packer);
}

unsigned char *memory_pack(const Memory *memory, size_t *size) {
    Memory copy = *memory;
    Packer packer = {.memory = &copy};
    transfer_tables(&packer);
    *size = packer.at;
    return packer.out;
}

Memory *memory_unpack(const void *bytes, size_t size, int steps, const char **flaw) {
    Packer packer = {.memory = memory_new(), .is_reading = true, .in = bytes, .size = size};
    transfer_tables(&packer);
    if (packer.is_broken || packer.at != size || packer.memory->file_count > MAX_SOURCE_FILES) {
        *flaw = "variables that cannot be read";
    } else {
        *flaw = memory_flaw(packer.memory, steps);
    }
    if (*flaw) {
        memory_free(packer.memory);
        return NULL;
    }
    memory_index(packer.memory);
    return packer.memory;
}
