/* Turns the compiler's line table into rows that a run can be followed through.
 *
 * Some lines call no hook: `break;` is one jump, and `srand(1);` touches no variable. But a basic
 * block runs from its start to its end, so the rows that lie between two hooks have run too.
 *
 * Not every such row is worth a step. The jump at the end of a loop or an `if` is put on the last
 * token of its statement, which may be in a branch that was not taken. So a row without a hook
 * counts only if a jump or a call starts at its column, and no earlier row has that column. */
#include "learner/recorder/debug_info.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "learner/recorder/source_text.h"
#include "memory/tables.h"

/* How many rows before a row may have the same column. */
enum { LONGEST_STATEMENT_ROWS = 2000 };

static int compare_addresses(const void *a, const void *b) {
    uint32_t first = *(const uint32_t *)a;
    uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

/* Rows at one address stay in their order, which `block` holds meanwhile. */
static int compare_rows(const void *a, const void *b) {
    const CodeRow *first = a;
    const CodeRow *second = b;
    int order = compare_addresses(&first->address, &second->address);
    if (order != 0) {
        return order;
    }
    return first->block - second->block;
}

/* Appends a row. Of two at one address, only the later has any instructions. */
static void append_row(DebugInfo *info, CodeRow row) {
    if (info->row_count > 0 && info->rows[info->row_count - 1].address == row.address) {
        info->row_count--;
    }
    APPEND_ROW(info, rows, row_count, row);
}

/* Sorts the rows, and cuts each in two where a basic block starts inside it. */
static void cut_at_blocks(DebugInfo *info) {
    CodeRow *rows = info->rows;
    int count = info->row_count;
    for (int i = 0; i < count; i++) {
        rows[i].block = i;
    }
    qsort(rows, (size_t)count, sizeof *rows, compare_rows);
    info->rows = NULL;
    info->row_count = 0;
    info->rows_capacity = 0;
    int next_block = 0;
    for (int i = 0; i < count; i++) {
        for (; next_block < info->block_count && info->blocks[next_block] < rows[i].address;
             next_block++) {
            if (i > 0) {
                CodeRow rest = rows[i - 1];
                rest.address = info->blocks[next_block];
                append_row(info, rest);
            }
        }
        append_row(info, rows[i]);
    }
    free(rows);
}

static bool starts_block(const DebugInfo *info, uint32_t address) {
    return info->block_count > 0 && bsearch(&address, info->blocks, (size_t)info->block_count,
                                            sizeof address, compare_addresses) != NULL;
}

static bool is_in_range(CodeRange range, uint32_t address) {
    return address >= range.low && address < range.high;
}

static int function_at(const DebugInfo *info, uint32_t address, int guess) {
    if (guess != NO_ID && is_in_range(info->bodies[guess], address)) {
        return guess;
    }
    for (int i = 0; i < info->body_count; i++) {
        if (is_in_range(info->bodies[i], address)) {
            return i;
        }
    }
    return NO_ID;
}

static bool is_first_at_its_column(const DebugInfo *info, int index) {
    const CodeRow *row = &info->rows[index];
    for (int i = max_int(0, index - LONGEST_STATEMENT_ROWS); i < index; i++) {
        const CodeRow *earlier = &info->rows[i];
        if (earlier->line == row->line && earlier->column == row->column &&
            earlier->file == row->file && earlier->function == row->function) {
            return false;
        }
    }
    return true;
}

static bool is_statement(const DebugInfo *info, const Memory *memory, int index) {
    const CodeRow *row = &info->rows[index];
    SourceSpot spot = spot_at(memory, row->file, row->line, row->column);
    if (spot_word_length(spot) == 0 || spot_is_word(spot, "if") || spot_is_word(spot, "switch")) {
        return false;
    }
    if (spot_is_word(spot, "for") || spot_is_word(spot, "while")) {
        return true;
    }
    char before = spot_before(spot);
    char after = spot_after_word(spot);
    bool is_jump = spot_is_word(spot, "break") || spot_is_word(spot, "continue") ||
                   spot_is_word(spot, "return") || spot_is_word(spot, "goto");
    bool is_bare_macro = after == ';' && (before == '\0' || strchr(";{}", before));
    return (is_jump || is_bare_macro || after == '(') && is_first_at_its_column(info, index);
}

/* A call starts at its function's opening brace. If that stands alone, the header says more. */
static void move_brace_to_header(const Memory *memory, CodeRow *row) {
    const MemoryFunction *function = &memory->functions[row->function];
    SourceSpot spot = spot_at(memory, row->file, row->line, 1);
    if (row->file == function->file && spot_skip(&spot, "{") && spot.at == spot.end) {
        row->line = function->line;
        row->column = 0;
    }
}

static void describe_rows(DebugInfo *info, const Memory *memory) {
    int function = NO_ID;
    int block = 0;
    for (int i = 0; i < info->row_count; i++) {
        CodeRow *row = &info->rows[i];
        row->function = function_at(info, row->address, function);
        if (row->function != function || starts_block(info, row->address)) {
            block = i;
        }
        function = row->function;
        row->block = block;
        row->is_statement = is_statement(info, memory, i);
        if (function != NO_ID && info->rows[block].address == info->bodies[function].low) {
            move_brace_to_header(memory, row);
        }
    }
}

static void map_addresses(DebugInfo *info) {
    uint32_t first = info->rows[0].address;
    info->row_by_address = allocate(info->rows[info->row_count - 1].address - first, sizeof(int));
    for (int i = 0; i + 1 < info->row_count; i++) {
        const CodeRow *row = &info->rows[i];
        for (uint32_t address = row->address; address < row[1].address; address++) {
            info->row_by_address[address - first] = row->function == NO_ID ? NO_ID : i;
        }
    }
}

static void find_last_line(const DebugInfo *info, CodeRange scope, MemoryVariable *variable) {
    int first = debug_info_row(info, (uint64_t)scope.low + 1);
    variable->last_line = variable->line;
    for (int i = first; first != NO_ID && i < info->row_count; i++) {
        const CodeRow *row = &info->rows[i];
        if (row->address >= scope.high) {
            break;
        }
        if (row->file == variable->file) {
            variable->last_line = max_int(variable->last_line, row->line);
        }
    }
}

void debug_info_index(DebugInfo *info, Memory *memory) {
    if (info->row_count == 0) {
        return;
    }
    if (info->block_count > 0) {
        qsort(info->blocks, (size_t)info->block_count, sizeof *info->blocks, compare_addresses);
    }
    cut_at_blocks(info);
    describe_rows(info, memory);
    if (info->rows) {
        map_addresses(info);
    }
    for (int i = 0; i < info->scope_count; i++) {
        if (info->scopes[i].high != 0) {
            find_last_line(info, info->scopes[i], &memory->variables[i]);
        }
    }
}

const DataSection *debug_info_section(const DebugInfo *info, uint64_t address) {
    for (int i = 0; i < info->section_count; i++) {
        if (address - info->sections[i].address < info->sections[i].size) {
            return &info->sections[i];
        }
    }
    return NULL;
}

void debug_info_free(DebugInfo *info) {
    for (int i = 0; i < info->section_count; i++) {
        free(info->sections[i].bytes);
    }
    free(info->sections);
    free(info->rows);
    free(info->blocks);
    free(info->bodies);
    free(info->scopes);
    free(info->locals);
    free(info->statics);
    free(info->arrays);
    free(info->row_by_address);
    *info = (DebugInfo){0};
}
