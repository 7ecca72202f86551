/**
 * @file
 * Labels, which say what a value in a program's memory stands for, and a map of them by address.
 */
#ifndef BINGO_LABELS_H
#define BINGO_LABELS_H

#include <stddef.h>
#include <stdint.h>

#include "memory/id_map.h"

/** What a value may stand for, and what the `index` of its label then is. */
typedef enum {
    LABEL_NONE,       /**< Nothing known. */
    LABEL_CELL,       /**< A board's number. The index is in Game::cells. */
    LABEL_DRAW,       /**< A drawn number. The index is in Game::draws. */
    LABEL_SUM,        /**< A sum of cells. The index is that of its last Term. */
    LABEL_MARK,       /**< What was written when a cell matched. The index is that of the Match. */
    LABEL_DRAW_ENTRY, /**< The entry for a draw in a table by number. Indexed as a draw. */
    LABEL_CELL_ENTRY  /**< The entry for a cell in a table by number. Indexed as a cell. */
} LabelKind;

/** A label. All zeros is none. */
typedef struct {
    unsigned kind : 3;   /**< The ::LabelKind. */
    unsigned index : 29; /**< By kind. */
} Label;

/** Makes a label. */
static inline Label label_of(LabelKind kind, int index) {
    return (Label){.kind = kind, .index = (unsigned)index};
}

/** The labels of a program's memory. Each stands at the first byte of its value. Start as `{0}`. */
typedef struct {
    IdMap page_numbers;   /**< From an address divided by the page size, to an index in `pages`. */
    Label **pages;        /**< The pages that have ever held a label. */
    int page_count;       /**< How many there are. */
    size_t page_capacity; /**< How many there is room for. */
} LabelMap;

/** The label at an address. */
Label labels_get(const LabelMap *map, uint64_t address);

/** Puts a label, which may be none, at an address. */
void labels_set(LabelMap *map, uint64_t address, Label label);

/** Takes away the labels of `size` bytes. */
void labels_clear(LabelMap *map, uint64_t address, size_t size);

/** Hears of a label that is copied to the address `to`. */
typedef void LabelListener(void *context, Label label, uint64_t to);

/** Copies the labels of `size` bytes as `memmove` would, and tells a listener of each. */
void labels_copy(LabelMap *map, uint64_t to, uint64_t from, size_t size, LabelListener *listener,
                 void *context);

/** Frees the pages. */
void labels_free(LabelMap *map);

#endif
