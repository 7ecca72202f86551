/* Whatever a recorded process writes to its log must become a sound recording, which can be read at
 * every step. The input is the records, in a few bytes each, of a small program that is made up
 * here. Its first byte chooses the limits, or says that the rest is the log just as it is. */
#include <stdlib.h>
#include <string.h>

#include "learner/recorder/log_reader.h"
#include "memory/tables.h"
#include "memory/value.h"

enum { RECORD_BYTES = 6, RAW = 0x80, SOLVER = 0x40, CODE = 0x1000, ROW_BYTES = 4, ROWS = 16 };
enum { STATICS = 0x2000, LITERALS = 0x3000, ELSEWHERE = 0x5000 };

static const char SOURCE[] = "int main(void) { int n, *p, a[2][2], v[n][n];\n"
                             "for (;;) { s.list[n] = a[n][1] + *p; break; }\n"
                             "(void)n; strcpy(p, &a[2][0]); s.bits = 1; }\n"
                             "int f(struct s s) { return (*p)[1]->list[n]; }\n";

static const int COLUMNS[ROWS] = {1, 22, 38, 1, 1, 12, 24, 39, 7, 10, 21, 38, 1, 21, 28, 46};

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static void add_local(Memory *memory, DebugInfo *info, const char *name, int function, int type) {
    MemoryVariable variable = {.name = name, .function = function, .line = 1};
    LocalVariable local = {.slot.size = (uint32_t)memory->types[type].size, .type = type};
    local.variable = memory_add_variable(memory, variable);
    CodeRange block = {CODE + 4 * ROW_BYTES, CODE + 8 * ROW_BYTES};
    APPEND_ROW(info, scopes, scope_count, name[0] == 'a' ? block : (CodeRange){0});
    APPEND_ROW(info, locals, local_count, local);
}

static int add_type(Memory *memory, TypeKind kind, const char *name, int size, int target) {
    return memory_add_type(
        memory, (MemoryType){.kind = kind, .name = name, .size = size, .target = target});
}

static void declare(Memory *memory, DebugInfo *info) {
    int number = add_type(memory, TYPE_INTEGER, "int", 4, NO_ID);
    int row = add_type(memory, TYPE_ARRAY, "int[2]", 8, number);
    int record = add_type(memory, TYPE_STRUCT, "struct s", 24, NO_ID);
    int pointer = add_type(memory, TYPE_POINTER, "struct s *", 8, record);
    MemoryMember members[] = {{.name = "list", .type = row},
                              {.name = "next", .type = pointer, .offset = 8},
                              {.name = "bits", .type = number, .offset = 16, .bit_size = 3}};
    memory_set_members(memory, record, members, 3);
    add_local(memory, info, "n", 0, number);
    add_local(memory, info, "p", 0, pointer);
    add_local(memory, info, "a", 0, add_type(memory, TYPE_ARRAY, "int[2][2]", 16, row));
    add_local(memory, info, "s", 1, record);

    VariableArray array = {.element = number, .dimensions = 2, .lengths = {-1, -1}};
    array.variable = memory_add_variable(memory, (MemoryVariable){.name = "v", .line = 1});
    StaticVariable global = {.address = STATICS, .type = record};
    global.variable = memory_add_variable(memory, (MemoryVariable){"s", NO_ID, 0, 1, 0, false});
    APPEND_ROW(info, arrays, array_count, array);
    APPEND_ROW(info, statics, static_count, global);
    APPEND_ROW(info, scopes, scope_count, (CodeRange){0});
    APPEND_ROW(info, scopes, scope_count, (CodeRange){0});
    DataSection literals = {LITERALS, sizeof "text", (unsigned char *)strdup("text"), true};
    APPEND_ROW(info, sections, section_count, literals);
}

static void make_program(Memory *memory, DebugInfo *info) {
    memory_add_file(memory, "a.c", SOURCE);
    const uint32_t starts[] = {CODE, CODE + 12 * ROW_BYTES, CODE + ROWS * ROW_BYTES};
    for (int i = 0; i < 2; i++) {
        memory_add_function(memory, (MemoryFunction){i == 0 ? "main" : "f", 0, 1, starts[i]});
        APPEND_ROW(info, bodies, body_count, ((CodeRange){starts[i], starts[i + 1]}));
    }
    for (int i = 0; i <= ROWS; i++) {
        CodeRow row = {.address = CODE + (uint32_t)i * ROW_BYTES, .line = 1 + i / 4};
        row.column = COLUMNS[i % ROWS];
        APPEND_ROW(info, rows, row_count, row);
        if (i % 4 == 0) {
            APPEND_ROW(info, blocks, block_count, row.address);
        }
    }
    declare(memory, info);
    debug_info_index(info, memory);
}

/* Random numbers are hardly ever an address in use. So a byte stands for a likely value. */
static uint64_t widen(uint8_t byte) {
    const uint64_t bases[] = {0,    STATICS,        LITERALS, ELSEWHERE, ELSEWHERE + 32,
                              CODE, UINT64_MAX - 31};
    if (byte >> 5 == 7) {
        return 0xBEBEBEBEBEBEBEBEU >> 8 * (byte % 8);
    }
    return bases[byte >> 5] + byte % 32;
}

static void feed(LogReader *reader, const uint8_t *data, size_t size) {
    static const char *const TEXTS[] = {"heap-use-after-free",
                                        "double-free",
                                        "bad-free",
                                        "use-after-return",
                                        "overflow",
                                        "'int[2]'",
                                        "/ 'int'"};
    for (; size >= RECORD_BYTES; data += RECORD_BYTES, size -= RECORD_BYTES) {
        const char *text = data[5] < sizeof TEXTS / sizeof *TEXTS ? TEXTS[data[5]] : "";
        for (; *text; text++) {
            log_reader_take(reader, &(LogRecord){LOG_DATA, 1, 0, (uint8_t)*text, 0},
                            sizeof(LogRecord));
        }
        LogRecord record = {data[0] % 40, data[1], CODE + data[2] % 72, widen(data[3]),
                            widen(data[4])};
        log_reader_take(reader, &record, sizeof record);
    }
}

static void read_every_step(const Recording *recording) {
    MemoryView view;
    Numbers objects = {0};
    memory_view_init(&view, recording->memory);
    for (int step = 1; step <= recording->count; step++) {
        recording_seek_memory(recording, &view, step);
        for (int frame = 0; frame < view.frame_count; frame++) {
            memory_view_locals(&view, frame, &objects);
            for (size_t i = 0; i < objects.count; i++) {
                Text text = {0};
                place_text(&view, place_of_object(recording->memory, objects.items[i]), 60, &text);
            }
        }
    }
    free(objects.items);
    memory_view_free(&view);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    Recording recording;
    recording_init(&recording, &(Author){"a.c", "a.c", SOURCE, false});
    recording.memory = memory_new();
    recording.memory->is_program = !(data[0] & SOLVER);
    for (int i = 0; data[0] & SOLVER && i < 2; i++) {
        recording_add(&recording, &(Event){.kind = EVENT_PASS, .line = 1});
    }
    DebugInfo info = {0};
    make_program(recording.memory, &info);
    LogReader *reader = log_reader_new(&(LogSettings){.info = &info,
                                                      .recording = &recording,
                                                      .max_steps = 1 + data[0] % 32,
                                                      .is_solver = data[0] & SOLVER});
    if (data[0] & RAW) {
        log_reader_take(reader, data + 1, size / 2);
        log_reader_take(reader, data + 1 + size / 2, size - 1 - size / 2);
    } else {
        feed(reader, data + 1, size - 1);
    }
    const char *flaw = log_reader_finish(reader, (LogEnd){.timed_out = size % 2});
    require(!flaw || data[0] & SOLVER);
    if (!flaw) {
        require(!recording_flaw(&recording, &(Game){0}));
        require(!recording.note || !strpbrk(recording.note, "\033\n"));
        read_every_step(&recording);
    }
    debug_info_free(&info);
    recording_free(&recording);
    return 0;
}
