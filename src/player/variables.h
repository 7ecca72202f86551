/**
 * @file
 * A program's variables at a step, as the rows of a tree that can be folded:
 *
 *     mark, line 31
 *       card    &cards[2]          a pointer; opened, it shows its target
 *       number  23
 *     main, line 58
 *       grid                       a small array of arrays is open from the start
 *         [0]   1 2 3              an array of numbers is one row of cells
 *         [1]   4 5 6
 *       cards   100 elements       anything large is folded
 *     globals
 *     heap
 */
#ifndef BINGO_VARIABLES_H
#define BINGO_VARIABLES_H

#include "memory/value.h"

/** What a row stands for. */
typedef enum {
    ROW_HEADING, /**< A frame, the globals or the heap. */
    ROW_VALUE,   /**< A variable, a block, or a part of one. */
    ROW_RANGE    /**< Some elements of a long array. */
} VariableRowKind;

/** One row of the tree. */
typedef struct {
    VariableRowKind kind; /**< What it stands for. */
    int depth;            /**< 0 for a heading, 1 for a variable, and more for its parts. */
    uint64_t key;         /**< The same for this row at every step, and in every such call. */
    char label[64];       /**< The name: "sum", "[3]", ".next", "[100..199]". Harmless. */
    MemoryPlace place;    /**< A value's place, or the array of a range. */
    bool is_element;      /**< The value is an element of an array, */
    MemoryPlace array;    /**< which is this one. */
    int first;            /**< The first element of a range. */
    int count;            /**< How many elements a range has. */
    bool can_open;        /**< It has rows within it, */
    bool is_open;         /**< and they follow it. */
} VariableRow;

/** The rows of a step. Start it as `{0}`, and `free` its items. */
typedef struct {
    VariableRow *items; /**< From the top down. */
    int count;          /**< How many there are. */
    size_t capacity;    /**< How many there is room for. */
} VariableRows;

/** The rows that the viewer has opened or folded. Start it as `{0}`, and `free` its keys. */
typedef struct {
    uint64_t *keys;  /**< The rows that are not as they start. */
    size_t count;    /**< How many there are. */
    size_t capacity; /**< How many there is room for. */
} Folds;

/** Opens the row with this key if it is folded, and folds it if it is open. */
void folds_flip(Folds *folds, uint64_t key);

/** Replaces `rows` by those of the view's step: the innermost frame first. */
void variable_rows(const MemoryView *view, const Folds *folds, VariableRows *rows);

/** Whether the view's step has changed a row's value, or any part of it. */
bool variable_row_is_changed(const MemoryView *view, const VariableRow *row);

/** The smallest part of a changed row that holds the step's first change to it, as a row. */
VariableRow variable_row_changed_part(const MemoryView *view, const VariableRow *row);

/**
 * Sets `text` to a row's value, in about `width` columns. It is empty for a row whose parts follow
 * it. An array of numbers is a line of cells that is aligned with its neighbours in a grid, that
 * keeps a changed cell in sight, and that has a `*` after each such cell. A struct that is too wide
 * leaves out the names of its members, and an array of large elements only tells their number.
 */
void variable_row_text(const MemoryView *view, const VariableRow *row, int width, Text *text);

#endif
