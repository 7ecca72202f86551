/**
 * @file
 * From DWARF's types to a Memory's.
 */
#ifndef BINGO_DWARF_TYPES_H
#define BINGO_DWARF_TYPES_H

#include <elfutils/libdw.h>

#include "learner/recorder/debug_info.h"
#include "memory/id_map.h"
#include "memory/tables.h"

/** A pointer type whose target has yet to be read. */
typedef struct {
    int type;         /**< The pointer type. */
    Dwarf_Die target; /**< What it points to. */
} OpenPointer;

/** The types read so far. Start it as `{memory}`. */
typedef struct {
    Memory *memory; /**< Takes the types. */
    IdMap known;    /**< The type of each DIE, by its offset. */
    /** @cond */
    MEMORY_TABLE(OpenPointer, open, open_count);
    /** @endcond */
} DwarfTypes;

/** A constant attribute of a DIE, or `otherwise` if it has none. */
long long die_number(Dwarf_Die *die, unsigned attribute, long long otherwise);

/** The type of a variable or a member. */
int dwarf_types_of(DwarfTypes *types, Dwarf_Die *owner);

/** Whether a variable is a variable-length array. If so, this fills in all but its `variable`. */
bool dwarf_types_variable_array(DwarfTypes *types, Dwarf_Die *variable, VariableArray *array);

/** Gives the pointers their targets, and frees what was needed for reading. */
void dwarf_types_finish(DwarfTypes *types);

#endif
