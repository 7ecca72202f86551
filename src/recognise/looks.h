/**
 * @file
 * Finds the looks: the instructions at which a cell meets a draw, in a comparison or in a table.
 */
#ifndef BINGO_LOOKS_H
#define BINGO_LOOKS_H

#include "memory/memory.h"
#include "recognise/operands.h"
#include "recognise/turns.h"

/** What has been learnt about a program's looks. Start it with `turns` and `memory` alone. */
typedef struct {
    Turns *turns;         /**< Hears of each look. */
    const Memory *memory; /**< The program's objects. */
    IdMap sites;          /**< Holds each instruction that has made a look. */
    int entry_turn;       /**< The turn of the draw that was last entered in a table by number. */
} Looks;

/** Whether some bytes are a part of an array or a struct, or on the heap: not a lone variable. */
bool is_in_a_structure(const Memory *memory, Access access);

/** Looks at a comparison of two integers. */
void looks_follow_compare(Looks *looks, const Operands *operands, const Activity *compare);

/** Looks at a comparison of two strings that have these labels. */
void looks_follow_strings(Looks *looks, const Activity *compare, Label left, Label right);

/** Looks at a load of something labelled `label`, before it joins the operands. */
void looks_follow_load(Looks *looks, const Operands *operands, const Activity *load, Label label);

/** If a store may be to a table, at the number of a draw or a cell, gives the entry's label. */
Label looks_table_entry(Looks *looks, const Operands *operands, const Activity *store);

/** Frees what was learnt. */
void looks_free(Looks *looks);

#endif
