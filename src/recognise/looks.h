/**
 * @file
 * Finds the looks: the instructions at which a cell meets a draw, in a comparison or in a table.
 */
#ifndef BINGO_LOOKS_H
#define BINGO_LOOKS_H

#include "memory/memory.h"
#include "recognise/operands.h"
#include "recognise/turns.h"

/** The ways in which cells and draws can meet. One reading of the log looks for one of them. */
typedef enum {
    MEET_IN_COMPARISONS, /**< `cell == draw` */
    MEET_IN_DRAW_TABLE,  /**< `called[cell]`, after `called[draw] = true` */
    MEET_IN_CELL_TABLE,  /**< `place[draw]`, after `place[cell] = k` */
    MEET_AS_STRINGS      /**< `strcmp(cell, draw)` */
} Meeting;

/** An instruction that makes looks. */
typedef struct {
    uint32_t site; /**< Its Activity::site. */
    int looks;     /**< How many it has made, */
    int scans;     /**< and how many of those held its previous cell against another draw. */
    int cell;      /**< The cell of its latest, */
    int turn;      /**< and the turn. */
} LookSite;

/** What has been learnt about a program's looks. Start it with the first four members alone. */
typedef struct {
    Turns *turns;         /**< Hears of each look. */
    const Memory *memory; /**< The program's objects. */
    Meeting meeting;      /**< What to look for. */
    const IdMap *ignored; /**< Holds the instructions whose comparisons do not count. */
    IdMap site_numbers;   /**< From an instruction to an index in `sites`. */
    LookSite *sites;      /**< The instructions that have made a look. */
    int site_count;       /**< How many there are. */
    size_t site_capacity; /**< How many there is room for. */
    int turn;             /**< The turn of the draw that was last used, or entered in a table. */
    int cell;             /**< The cell that was last used, */
    int cell_step;        /**< and the step that used it, or 0. */
} Looks;

/** Notes that a step has loaded a value with this label, or read it from the file. */
void looks_note_use(Looks *looks, Label label, int step);

/** Looks at a comparison of two integers. */
void looks_follow_compare(Looks *looks, const Operands *operands, const Activity *compare);

/** Looks at a comparison of two strings that have these labels. */
void looks_follow_strings(Looks *looks, const Activity *compare, Label left, Label right);

/** Looks at a load of something labelled `label`, before it joins the operands. */
void looks_follow_load(Looks *looks, const Operands *operands, const Activity *load, Label label);

/** If a store may be to a table, at the number of a draw or a cell, gives the entry's label. */
Label looks_table_entry(Looks *looks, const Operands *operands, const Activity *store);

/**
 * A program that plays turn by turn may also search the draws so far for a cell, to add a board up.
 * If this one does both, adds the instructions that search to `searches`.
 */
void looks_find_searches(const Looks *looks, IdMap *searches);

/** Frees what was learnt. */
void looks_free(Looks *looks);

#endif
