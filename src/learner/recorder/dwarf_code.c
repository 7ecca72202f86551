/* Reads the files, lines, functions and variables of an executable with libdw. */
#include <dwarf.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "learner/recorder/dwarf_types.h"
#include "learner/recorder/elf_file.h"
#include "os/file.h"
#include "trace/event.h"

/* DWARF's numbers for the registers of ::FrameRegister. */
#ifdef __x86_64__
static const unsigned REGISTERS[FRAME_REGISTERS] = {6, 7, 3};
#else
static const unsigned REGISTERS[FRAME_REGISTERS] = {29, 31, 19};
#endif

/* A struct of more bytes is passed in memory, and no store of the callee's fills it. */
enum { LARGEST_IN_REGISTERS = 16 };

/* Files in these folders are not the learner's, unless they are in the program's own folder. */
static const char *const SYSTEM_FOLDERS[] = {"/usr/include/", "/usr/local/include/", "/lib/clang/",
                                             "/sysroot/"};

typedef struct {
    Memory *memory;
    DebugInfo *info;
    DwarfTypes types;
    char folder[PATH_MAX];  /* The program's, with links resolved. */
    const char *executable; /* The kit's own headers lie beside it. */
    WordList paths;         /* Beside each file of the Memory, likewise. */
    Numbers unit_files;     /* For each file of the current unit: its file, or NO_ID. */
} DwarfReading;

/* Where the DIEs being read belong. */
typedef struct {
    int function;
    unsigned frame_base; /* The register of DW_OP_fbreg. */
    CodeRange block;     /* Empty for the function's outermost. */
} DwarfScope;

/* What follows the program's folder in a path, or NULL if it lies elsewhere. */
static const char *name_within(const DwarfReading *reading, const char *path) {
    size_t length = strlen(reading->folder);
    if (strncmp(path, reading->folder, length) == 0 && path[length] == '/') {
        return path + length + 1;
    }
    return NULL;
}

static bool is_system_file(const char *path) {
    for (size_t i = 0; i < sizeof SYSTEM_FOLDERS / sizeof *SYSTEM_FOLDERS; i++) {
        if (strstr(path, SYSTEM_FOLDERS[i])) {
            return true;
        }
    }
    return false;
}

/* Finds or adds a source file. Returns NO_ID for one that is not the learner's. */
static int find_file(DwarfReading *reading, const char *path) {
    char real[PATH_MAX];
    if (!path || !realpath(path, real)) {
        return NO_ID;
    }
    for (int i = 0; i < reading->paths.count; i++) {
        if (strcmp(reading->paths.items[i], real) == 0) {
            return i;
        }
    }
    const char *name = name_within(reading, real);
    size_t scratch_length = (size_t)(file_name(reading->executable) - reading->executable);
    if (strncmp(real, reading->executable, scratch_length) == 0 ||
        (!name && is_system_file(real))) {
        return NO_ID;
    }
    Text ignored;
    char *text = file_read(real, &ignored);
    if (!text) {
        return NO_ID;
    }
    int file = memory_add_file(reading->memory, name ? name : file_name(path), text);
    free(text);
    if (file != NO_ID) {
        word_list_add(&reading->paths, real);
    }
    return file;
}

/* A file is added when code or a variable is first found in it, so unused headers stay out. */
static int unit_file(DwarfReading *reading, Dwarf_Files *files, size_t index) {
    const int unknown = NO_ID - 1;
    while (reading->unit_files.count <= index) {
        numbers_append(&reading->unit_files, &unknown, 1);
    }
    if (reading->unit_files.items[index] == unknown) {
        reading->unit_files.items[index] =
            find_file(reading, dwarf_filesrc(files, index, NULL, NULL));
    }
    return reading->unit_files.items[index];
}

static int declaring_file(DwarfReading *reading, Dwarf_Die *die) {
    Dwarf_Die unit;
    Dwarf_Files *files;
    size_t count;
    long long index = die_number(die, DW_AT_decl_file, -1);
    if (!dwarf_diecu(die, &unit, NULL, NULL) || dwarf_getsrcfiles(&unit, &files, &count) != 0 ||
        index < 0 || (size_t)index >= count) {
        return NO_ID;
    }
    return unit_file(reading, files, (size_t)index);
}

static int possible_line(long long line) {
    if (line > 0 && line <= MAX_SOURCE_LINE) {
        return (int)line;
    }
    return 0;
}

static void read_lines(DwarfReading *reading, Dwarf_Die *unit) {
    Dwarf_Lines *lines;
    size_t count;
    if (dwarf_getsrclines(unit, &lines, &count) != 0) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        Dwarf_Line *line = dwarf_onesrcline(lines, i);
        Dwarf_Addr address = 0;
        Dwarf_Files *files;
        size_t index;
        bool ends = false;
        CodeRow row = {0};
        dwarf_lineaddr(line, &address);
        dwarf_lineendsequence(line, &ends);
        if (address == 0 || address > UINT32_MAX || dwarf_line_file(line, &files, &index) != 0) {
            continue;
        }
        row.address = (uint32_t)address;
        int file = unit_file(reading, files, index);
        if (!ends && file != NO_ID) {
            dwarf_lineno(line, &row.line);
            dwarf_linecol(line, &row.column);
            row.line = possible_line(row.line);
            row.file = file;
        }
        APPEND_ROW(reading->info, rows, row_count, row);
    }
}

/* From the lowest to the highest address of a DIE's code. */
static CodeRange read_range(Dwarf_Die *die) {
    CodeRange range = {UINT32_MAX, 0};
    Dwarf_Addr base, low, high;
    for (ptrdiff_t at = dwarf_ranges(die, 0, &base, &low, &high); at > 0;
         at = dwarf_ranges(die, at, &base, &low, &high)) {
        if (low < range.low) {
            range.low = (uint32_t)low;
        }
        if (high > range.high) {
            range.high = (uint32_t)high;
        }
    }
    return range;
}

/* The operations of a location that holds throughout. Returns how many, or 0. */
static size_t read_location(Dwarf_Die *die, unsigned attribute, Dwarf_Op **operations) {
    Dwarf_Attribute found;
    size_t count;
    if (dwarf_getlocation(dwarf_attr(die, attribute, &found), operations, &count) != 0) {
        return 0;
    }
    return count;
}

/* Understands "register + offset", and the sanitizer's "*(register + offset) + offset". */
static bool read_slot(const Dwarf_Op *operations, size_t count, unsigned frame_base,
                      FrameSlot *slot) {
    unsigned base = frame_base;
    if (operations[0].atom != DW_OP_fbreg) {
        base = (unsigned)operations[0].atom - DW_OP_breg0;
    }
    slot->base = 0;
    while (slot->base < FRAME_REGISTERS && REGISTERS[slot->base] != base) {
        slot->base++;
    }
    slot->offset = (int32_t)operations[0].number;
    if (count == 2 && operations[1].atom == DW_OP_plus_uconst) {
        slot->offset += (int32_t)operations[1].number;
    } else if (count == 3 && operations[1].atom == DW_OP_deref &&
               operations[2].atom == DW_OP_plus_uconst) {
        slot->is_indirect = true;
        slot->inner_offset = (int32_t)operations[2].number;
    } else if (count != 1) {
        return false;
    }
    return slot->base < FRAME_REGISTERS;
}

static int declare(DwarfReading *reading, Dwarf_Die *die, const DwarfScope *scope) {
    MemoryVariable variable = {.name = dwarf_diename(die),
                               .function = scope->function,
                               .file = declaring_file(reading, die),
                               .line = possible_line(die_number(die, DW_AT_decl_line, 0)),
                               .is_parameter = dwarf_tag(die) == DW_TAG_formal_parameter};
    APPEND_ROW(reading->info, scopes, scope_count, scope->block);
    return memory_add_variable(reading->memory, variable);
}

static void read_local(DwarfReading *reading, Dwarf_Die *die, const DwarfScope *scope,
                       FrameSlot slot) {
    LocalVariable local = {.slot = slot, .type = dwarf_types_of(&reading->types, die)};
    local.variable = declare(reading, die, scope);
    const MemoryType *type = &reading->memory->types[local.type];
    bool is_parameter = dwarf_tag(die) == DW_TAG_formal_parameter;
    bool is_record = type->kind == TYPE_STRUCT || type->kind == TYPE_UNION;
    local.slot.function = reading->info->bodies[scope->function].low;
    local.slot.size = (uint32_t)type->size;
    local.slot.is_filled = !is_parameter;
    local.slot.arrives_whole = is_parameter && is_record && type->size > LARGEST_IN_REGISTERS;
    APPEND_ROW(reading->info, locals, local_count, local);
}

static void read_variable(DwarfReading *reading, Dwarf_Die *die, const DwarfScope *scope) {
    if (!dwarf_diename(die) || dwarf_hasattr(die, DW_AT_artificial) ||
        !dwarf_hasattr(die, DW_AT_location) || declaring_file(reading, die) == NO_ID) {
        return;
    }
    Dwarf_Op *operations;
    size_t count = read_location(die, DW_AT_location, &operations);
    VariableArray array;
    FrameSlot slot = {0};
    if (count == 1 && operations[0].atom == DW_OP_addr) {
        StaticVariable variable = {.address = operations[0].number};
        variable.type = dwarf_types_of(&reading->types, die);
        variable.variable = declare(reading, die, scope);
        APPEND_ROW(reading->info, statics, static_count, variable);
    } else if (scope->function == NO_ID) {
        return;
    } else if (dwarf_types_variable_array(&reading->types, die, &array)) {
        array.variable = declare(reading, die, scope);
        APPEND_ROW(reading->info, arrays, array_count, array);
    } else if (count > 0 && read_slot(operations, count, scope->frame_base, &slot)) {
        read_local(reading, die, scope, slot);
    }
}

/* Adds a function that has code and is the learner's, and gives the scope of its variables. */
static bool read_function(DwarfReading *reading, Dwarf_Die *die, DwarfScope *scope) {
    CodeRange body = read_range(die);
    if (body.high == 0 || body.low == 0 || !dwarf_diename(die)) {
        return false;
    }
    MemoryFunction function = {.name = dwarf_diename(die),
                               .file = declaring_file(reading, die),
                               .line = possible_line(die_number(die, DW_AT_decl_line, 0)),
                               .address = body.low};
    if (function.file == NO_ID) {
        return false;
    }
    Dwarf_Op *base;
    *scope = (DwarfScope){.function = memory_add_function(reading->memory, function)};
    if (read_location(die, DW_AT_frame_base, &base) == 1) {
        scope->frame_base = base[0].atom - DW_OP_reg0;
    }
    APPEND_ROW(reading->info, bodies, body_count, body);
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void read_children(DwarfReading *reading, Dwarf_Die *parent, const DwarfScope *scope) {
    Dwarf_Die die;
    for (int end = dwarf_child(parent, &die); end == 0; end = dwarf_siblingof(&die, &die)) {
        DwarfScope inner = *scope;
        int tag = dwarf_tag(&die);
        if (tag == DW_TAG_variable || tag == DW_TAG_formal_parameter) {
            read_variable(reading, &die, scope);
        } else if (tag == DW_TAG_lexical_block) {
            inner.block = read_range(&die);
            read_children(reading, &die, &inner);
        } else if (tag == DW_TAG_subprogram && read_function(reading, &die, &inner)) {
            read_children(reading, &die, &inner);
        }
    }
}

/* Within a function, variables stay in the order of their declarations. */
static int compare_locals(const void *a, const void *b) {
    const LocalVariable *first = a;
    const LocalVariable *second = b;
    if (first->slot.function != second->slot.function) {
        if (first->slot.function < second->slot.function) {
            return -1;
        }
        return 1;
    }
    return first->variable - second->variable;
}

/* The sanitizer's library may have DWARF too. Ours are the units in C whose file is at hand. */
static void read_units(DwarfReading *reading, Dwarf *dwarf) {
    Dwarf_CU *unit = NULL;
    Dwarf_Die die;
    while (dwarf_get_units(dwarf, unit, &unit, NULL, NULL, &die, NULL) == 0) {
        char real[PATH_MAX];
        const char *path = dwarf_diename(&die);
        if (path && realpath(path, real) && word_list_has(&reading->paths, real)) {
            reading->unit_files.count = 0;
            read_lines(reading, &die);
            read_children(reading, &die, &(DwarfScope){.function = NO_ID});
        }
    }
}

bool debug_info_read(const char *executable, const WordList *files, const char *folder,
                     Memory *memory, DebugInfo *info, Text *error) {
    *info = (DebugInfo){0};
    ElfFile file;
    if (!elf_file_open(&file, executable, error)) {
        return false;
    }
    DwarfReading reading = {
        .memory = memory, .info = info, .executable = executable, .types = {.memory = memory}};
    if (realpath(folder, reading.folder)) {
        for (int i = 0; i < files->count; i++) {
            find_file(&reading, files->items[i]);
        }
    }
    Dwarf *dwarf = dwarf_begin_elf(file.elf, DWARF_C_READ, NULL);
    read_units(&reading, dwarf);
    dwarf_types_finish(&reading.types);
    elf_file_read_sections(&file, info);
    dwarf_end(dwarf);
    elf_file_close(&file);
    word_list_free(&reading.paths);
    free(reading.unit_files.items);
    if (memory->function_count == 0) {
        return FAIL(error, "cannot find the lines of %s in what clang built", files->items[0]);
    }
    if (info->local_count > 0) {
        qsort(info->locals, (size_t)info->local_count, sizeof *info->locals, compare_locals);
    }
    debug_info_index(info, memory);
    return true;
}
