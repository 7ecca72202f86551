#include "sample_program.h"

#include <stdlib.h>

#include "memory/builder.h"

/* Addresses. */
enum { TOTAL = 0x1000, BITS = 0x1010, SHARE = 0x1020, WORD = 0x1030 };
enum { CARDS = 0x9000, HEAD = 0x9020, LIST = 0x9030, NODE = 0x8000 };
enum { FIRST = 0x5000, SECOND = 0x5020, SMALL = 0x5040, LARGE = 0x5060 };

typedef struct {
    int integer, real, word, bits, card, node, node_pointer, int_pointer;
} SampleTypes;

typedef struct {
    Recording recording;
    MemoryBuilder *builder;
} Sample;

static int add_type(Memory *memory, TypeKind kind, const char *name, int size, int target) {
    bool is_signed = kind == TYPE_CHAR || (kind == TYPE_INTEGER && name[0] != 'u');
    return memory_add_type(memory, (MemoryType){kind, name, size, is_signed, target, 0, 0});
}

static SampleTypes add_types(Memory *memory, MemoryBuilder *builder) {
    SampleTypes types = {0};
    types.integer = add_type(memory, TYPE_INTEGER, "int", 4, NO_ID);
    types.real = add_type(memory, TYPE_FLOAT, "double", 8, NO_ID);
    types.bits = add_type(memory, TYPE_STRUCT, "struct bits", 4, NO_ID);
    types.card = add_type(memory, TYPE_STRUCT, "Card", 8, NO_ID);
    types.node = add_type(memory, TYPE_STRUCT, "Node", 16, NO_ID);
    types.node_pointer = add_type(memory, TYPE_POINTER, "Node *", 8, types.node);
    types.int_pointer = add_type(memory, TYPE_POINTER, "int *", 8, types.integer);
    int natural = add_type(memory, TYPE_INTEGER, "unsigned", 4, NO_ID);
    int letter = add_type(memory, TYPE_CHAR, "char", 1, NO_ID);
    int grid = builder_array_type(builder, builder_array_type(builder, letter, 2), 2);
    types.word = builder_array_type(builder, letter, 8);

    MemoryMember card[] = {{"sum", types.integer, 0, 0, 0, 0}, {"seen", grid, 4, 0, 0, 0}};
    MemoryMember node[] = {{"sum", types.integer, 0, 0, 0, 0},
                           {"next", types.node_pointer, 8, 0, 0, 0}};
    MemoryMember bits[] = {{"low", natural, 0, 0, 3, 0}, {"high", types.integer, 0, 3, 4, 0}};
    memory_set_members(memory, types.card, card, 2);
    memory_set_members(memory, types.node, node, 2);
    memory_set_members(memory, types.bits, bits, 2);
    return types;
}

static void declare(Sample *sample, const char *name, int function, int line, int type,
                    uint64_t address) {
    Memory *memory = sample->recording.memory;
    MemoryVariable variable = {.name = name, .function = function, .line = line};
    MemoryObject object = {.kind = function == NO_ID ? OBJECT_STATIC : OBJECT_LOCAL,
                           .address = address,
                           .size = memory->types[type].size,
                           .type = type,
                           .variable = memory_add_variable(memory, variable),
                           .is_zeroed = function == NO_ID};
    builder_add_object(sample->builder, object);
}

static int add_block(Sample *sample, uint64_t address, int size, bool is_zeroed) {
    MemoryObject block = {.kind = OBJECT_HEAP,
                          .address = address,
                          .size = size,
                          .type = NO_ID,
                          .variable = NO_ID,
                          .is_zeroed = is_zeroed};
    return builder_add_object(sample->builder, block);
}

static void step(Sample *sample, int file, int line) {
    Event event = {
        .kind = EVENT_LINE, .file = file, .line = line, .place = NO_PLACE, .index = NO_INDEX};
    recording_add(&sample->recording, &event);
    builder_at(sample->builder, sample->recording.count, file, line);
}

static void put(Sample *sample, uint64_t address, long long value, size_t size) {
    builder_store(sample->builder, address, &value, size);
}

static void play_list(Sample *sample, const SampleTypes *types, int bump) {
    step(sample, 0, 5);
    add_block(sample, FIRST, 16, false);
    put(sample, HEAD, FIRST, 8);
    step(sample, 0, 6);
    int second = add_block(sample, SECOND, 16, false);
    put(sample, FIRST + 8, SECOND, 8);
    step(sample, 1, 1);
    builder_enter(sample->builder, bump, 7);
    declare(sample, "node", bump, 1, types->node_pointer, NODE);
    put(sample, NODE, SECOND, 8);
    step(sample, 1, 2);
    put(sample, SECOND, 9, 4);
    builder_leave(sample->builder, 8);
    step(sample, 0, 9);
    builder_print(sample->builder, false, "5", 1);
    builder_printed_from(sample->builder, TOTAL, 4);
    builder_print(sample->builder, false, "\n", 1);
    step(sample, 0, 10);
    builder_end_object(sample->builder, second);
}

static void play(Sample *sample, const SampleTypes *types) {
    Memory *memory = sample->recording.memory;
    int start = memory_add_function(memory, (MemoryFunction){"main", 0, 1, 0});
    int bump = memory_add_function(memory, (MemoryFunction){"bump", 1, 1, 0});
    declare(sample, "total", NO_ID, 1, types->integer, TOTAL);
    declare(sample, "bits", NO_ID, 1, types->bits, BITS);
    declare(sample, "share", NO_ID, 1, types->real, SHARE);
    declare(sample, "word", NO_ID, 1, types->word, WORD);
    builder_forget(sample->builder, BITS, 4);
    builder_initialise(sample->builder, TOTAL, &(int){3}, 4);

    step(sample, 0, 1);
    builder_enter(sample->builder, start, 0);
    declare(sample, "cards", start, 2, builder_array_type(sample->builder, types->card, 2), CARDS);
    declare(sample, "head", start, 5, types->node_pointer, HEAD);
    declare(sample, "list", start, 11, types->int_pointer, LIST);
    put(sample, TOTAL, 5, 4);
    step(sample, 0, 2);
    step(sample, 0, 3);
    put(sample, CARDS, 7, 4);
    step(sample, 0, 4);
    builder_copy(sample->builder, CARDS + 8, CARDS, 8);
    play_list(sample, types, bump);
    step(sample, 0, 11);
    int small = add_block(sample, SMALL, 8, true);
    put(sample, SMALL + 4, -4, 4);
    put(sample, LIST, SMALL, 8);
    step(sample, 0, 12);
    builder_reallocate(sample->builder, small, LARGE, 12);
    put(sample, LIST, LARGE, 8);
    step(sample, 0, 13);
    builder_store_bits(sample->builder, BITS, &(char){14 << 3 | 5}, 1, 0x87);
    builder_store(sample->builder, SHARE, &(double){0.1}, 8);
    step(sample, 0, 14);
    builder_store_bulk(sample->builder, WORD, "a\033b", 4);
}

Recording sample_program(void) {
    static const char MAIN[] = "one\ntwo\nthree\nfour\n5\n6\n7\n8\n9\n10\n11\n12\n13\n14\n";
    Sample sample;
    recording_init(&sample.recording, &(Author){"main.c", "main.c", MAIN, false});
    Memory *memory = memory_new();
    memory->is_program = true;
    memory_add_file(memory, "main.c", MAIN);
    memory_add_file(memory, "bump.c", "void bump(Node *node) {\r\n    node->sum = 9;\r\n}\r\n");
    memory_add_remark(memory, (Remark){REMARK_LEAK, "Two blocks are never freed.", 14, 0, 14});
    sample.recording.memory = memory;
    sample.builder = builder_new(memory);
    SampleTypes types = add_types(memory, sample.builder);
    play(&sample, &types);
    if (builder_finish(sample.builder, sample.recording.count)) {
        abort();
    }
    return sample.recording;
}
