/**
 * @file
 * What the compiler says of an executable: which line each instruction belongs to, and where the
 * variables are. Files, types, functions and declarations go straight into a Memory, and the rows
 * here refer to them. The executable has fixed addresses, which fit in 32 bits.
 */
#ifndef BINGO_DEBUG_INFO_H
#define BINGO_DEBUG_INFO_H

#include "learner/hooks/log_format.h"
#include "learner/word_list.h"
#include "memory/memory.h"

/** The most dimensions of a variable-length array. */
enum { MAX_DIMENSIONS = 8 };

/** A stretch of instructions that come from one place in the source, and lie in one basic block. */
typedef struct {
    uint32_t address;  /**< Where it starts. It ends where the next row does. */
    int function;      /**< Its MemoryFunction, or ::NO_ID outside the learner's code. */
    int block;         /**< The first row of its basic block. */
    int file;          /**< Its source file. */
    int line;          /**< Its line, or 0 if it has none. */
    int column;        /**< Its column, counted in bytes from 1, or 0. */
    bool is_statement; /**< To pass through it is to run its line, even if it calls no hook. */
} CodeRow;

/** The instructions of a function, or of a block within one. */
typedef struct {
    uint32_t low;  /**< The first address. */
    uint32_t high; /**< The one after the last; 0 for no range at all. */
} CodeRange;

/** A variable of a function's frame. */
typedef struct {
    FrameSlot slot; /**< How to find it. */
    int variable;   /**< Its MemoryVariable. */
    int type;       /**< Its MemoryType. */
} LocalVariable;

/** A variable with a fixed address. */
typedef struct {
    uint64_t address; /**< Where it is. */
    int variable;     /**< Its MemoryVariable. */
    int type;         /**< Its MemoryType. */
} StaticVariable;

/** An array whose lengths are known only when its declaration runs. */
typedef struct {
    int variable;                /**< Its MemoryVariable. */
    int element;                 /**< The type of its innermost elements. */
    int dimensions;              /**< How many lengths it has. */
    int lengths[MAX_DIMENSIONS]; /**< The outermost first; -1 for one that varies. */
} VariableArray;

/** Bytes that the executable has before it runs. */
typedef struct {
    uint64_t address;     /**< Where they are. */
    size_t size;          /**< How many there are. */
    unsigned char *bytes; /**< Owned. */
    bool is_constant;     /**< They cannot be written to. */
} DataSection;

/** All of it. Start it as `{0}`. */
typedef struct { /* NOLINT(clang-analyzer-optin.performance.Padding) */
    /** @cond */
    MEMORY_TABLE(CodeRow, rows, row_count);           /* By address. The last only ends the code. */
    MEMORY_TABLE(uint32_t, blocks, block_count);      /* Where the basic blocks start. */
    MEMORY_TABLE(CodeRange, bodies, body_count);      /* Beside each MemoryFunction. */
    MEMORY_TABLE(CodeRange, scopes, scope_count);     /* Beside each MemoryVariable: its block. */
    MEMORY_TABLE(LocalVariable, locals, local_count); /* By function's address. */
    MEMORY_TABLE(StaticVariable, statics, static_count);
    MEMORY_TABLE(VariableArray, arrays, array_count);
    MEMORY_TABLE(DataSection, sections, section_count);
    /** @endcond */

    int *row_by_address; /**< For each address from the first row's on. */
} DebugInfo;

/**
 * Reads an executable's DWARF, and the source files that it names. Call debug_info_free() after.
 * @param executable The executable.
 * @param files The files that it was compiled from. The first becomes file 0.
 * @param folder Files within this folder are named from there.
 * @param memory An empty Memory, which gets the files, types, functions and declarations.
 * @param info Gets the rest.
 * @param error Says why the result is false.
 */
bool debug_info_read(const char *executable, const WordList *files, const char *folder,
                     Memory *memory, DebugInfo *info, Text *error);

/**
 * Makes `rows` ready for use. Before, they need only an address, a file, a line and a column, and
 * may be in any order, as may `blocks`. It also sets the last line of each variable with a scope.
 */
void debug_info_index(DebugInfo *info, Memory *memory);

/** The row of the call that returns to `pc`, or ::NO_ID if that is not in the learner's code. */
static inline int debug_info_row(const DebugInfo *info, uint64_t pc) {
    if (!info->rows || !info->row_by_address || pc <= info->rows[0].address ||
        pc > info->rows[info->row_count - 1].address) {
        return NO_ID;
    }
    return info->row_by_address[pc - 1 - info->rows[0].address];
}

/** The section that holds an address, or NULL. */
const DataSection *debug_info_section(const DebugInfo *info, uint64_t address);

/** Frees what a DebugInfo holds. */
void debug_info_free(DebugInfo *info);

#endif
