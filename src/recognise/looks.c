/* A table by number is found without knowing how its address was worked out. `called[ball] = 1`
 * labels the entry with the draw. When `called[cell]` later loads that entry, in a statement whose
 * latest labelled operand is a cell with the same number, the two have met. */
#include "recognise/looks.h"

#include <stdlib.h>

#include "recognise/sums.h"

bool is_in_a_structure(const Memory *memory, Access access) {
    if (access.object == NO_ID) {
        return false;
    }
    const MemoryObject *object = &memory->objects[access.object];
    return object->kind == OBJECT_HEAP || object->size > access.size;
}

static bool compares_cells(PlayStyle style) {
    return style == STYLE_UNKNOWN || style == STYLE_COMPARES || style == STYLE_SCANS_DRAWS;
}

static bool is_look_site(const Looks *looks, uint32_t site) {
    return id_map_get(&looks->sites, site) >= 0;
}

static void add_look(Looks *looks, uint32_t site, PlayStyle style, int cell, int turn, bool is_equal,
                     Access look) {
    if (!is_look_site(looks, site)) {
        id_map_put(&looks->sites, site, 0);
    }
    turns_look(looks->turns, style, cell, turn, is_equal, look);
}

static void note_stranger(const Looks *looks, const Operand *operand) {
    Sightings *seen = looks->turns->seen;
    if (seen->stranger.step == 0 && operand->label.kind == LABEL_NONE &&
        is_in_a_structure(looks->memory, operand->access)) {
        seen->stranger = operand->access;
    }
}

/* Looks for the cell that a comparison holds against the draw of a turn. `other` is its value. */
static bool find_compared_cell(Looks *looks, const Operands *operands, const Activity *compare,
                               int turn, uint64_t other) {
    const Game *game = looks->turns->game;
    for (int k = operands->end - 1; k >= operands->first; k--) {
        const Operand *operand = &operands->items[k];
        int cell = label_cell(looks->turns->seen, operand->label);
        if (cell >= 0 &&
            (other == (uint64_t)game->cells[cell] || operand_has_value(operand, other, compare->size))) {
            Access look = operand->access;
            look.step = compare->step;
            add_look(looks, compare->site, STYLE_COMPARES, cell, turn,
                     compare->address == compare->value, look);
            return true;
        }
    }
    /* Later on, a program may well overwrite the cells of a board that has won. */
    if (turn <= 2 && looks->turns->seen->pass_count == 1 && is_look_site(looks, compare->site)) {
        for (int k = operands->end - 1; k >= operands->first; k--) {
            if (operand_has_value(&operands->items[k], other, compare->size)) {
                note_stranger(looks, &operands->items[k]);
            }
        }
    }
    return false;
}

void looks_follow_compare(Looks *looks, const Operands *operands, const Activity *compare) {
    PlayStyle style = looks->turns->seen->style;
    if (!compares_cells(style) && (style != STYLE_TIMES || !is_look_site(looks, compare->site))) {
        return;
    }
    for (int k = operands->end - 1; k >= operands->first; k--) {
        Label label = operands->items[k].label;
        if (label.kind != LABEL_DRAW) {
            continue;
        }
        uint64_t number = (uint64_t)looks->turns->game->draws[label.index];
        if (number != compare->address && number != compare->value) {
            continue;
        }
        uint64_t other = number == compare->address ? compare->value : compare->address;
        if (find_compared_cell(looks, operands, compare, (int)label.index + 1, other)) {
            return;
        }
    }
}

void looks_follow_strings(Looks *looks, const Activity *compare, Label left, Label right) {
    Access look = {compare->step, compare->object, compare->address, 1};
    Label draw = right;
    int cell = label_cell(looks->turns->seen, left);
    if (left.kind == LABEL_DRAW) {
        look = (Access){compare->step, NO_ID, compare->value, 1};
        draw = left;
        cell = label_cell(looks->turns->seen, right);
    }
    if (draw.kind == LABEL_DRAW && cell >= 0) {
        add_look(looks, compare->site, STYLE_COMPARES, cell, (int)draw.index + 1, compare->size == 0,
                 look);
    }
}

/* The statement's latest operand that is a draw or a cell, if it is one of its last few loads and
 * so may be an index. */
static const Operand *index_among(const Sightings *seen, const Operands *operands, int reach) {
    for (int k = operands->end - 1; k >= operands->first && k >= operands->end - reach; k--) {
        const Operand *operand = &operands->items[k];
        if (operand->label.kind == LABEL_DRAW || label_cell(seen, operand->label) >= 0) {
            return operand;
        }
    }
    return NULL;
}

/* A cell is looked up in a table of the draws. `entry` is the draw that is found there, or -1. */
static void look_up_cell(Looks *looks, const Activity *load, int cell, int entry) {
    Turns *turns = looks->turns;
    const Game *game = turns->game;
    PlayStyle style = turns->seen->style;
    if (style == STYLE_UNKNOWN) {
        bool holds_the_future = looks->entry_turn > game->side && 2 * looks->entry_turn > game->draw_count;
        style = holds_the_future ? STYLE_TIMES : STYLE_DRAW_TABLE;
    }
    bool is_drawn = entry >= 0 && entry < looks->entry_turn;
    add_look(looks, load->site, style, cell, looks->entry_turn, is_drawn, access_of(load));
    if (entry >= 0 && !is_drawn && style == STYLE_DRAW_TABLE) {
        turns_read_mark(turns, cell / game_area(game) + 1, turns->seen->pass_count - 1, 0,
                        access_of(load));
    }
}

void looks_follow_load(Looks *looks, const Operands *operands, const Activity *load, Label label) {
    const Sightings *seen = looks->turns->seen;
    const Game *game = looks->turns->game;
    bool is_entry = label.kind == LABEL_DRAW_ENTRY || label.kind == LABEL_CELL_ENTRY;
    bool uses_draw_table = seen->style == STYLE_DRAW_TABLE || seen->style == STYLE_TIMES;
    if (!is_entry && !(uses_draw_table && is_look_site(looks, load->site))) {
        return;
    }
    const Operand *index = index_among(seen, operands, 3);
    if (!index) {
        if (uses_draw_table && is_look_site(looks, load->site) && operands->end > operands->first) {
            note_stranger(looks, &operands->items[operands->end - 1]);
        }
        return;
    }
    int cell = label_cell(seen, index->label);
    if (label.kind == LABEL_CELL_ENTRY && cell < 0) {
        bool meets = game->cells[label.index] == game->draws[index->label.index];
        if (meets && (seen->style == STYLE_UNKNOWN || seen->style == STYLE_CELL_TABLE)) {
            add_look(looks, load->site, STYLE_CELL_TABLE, (int)label.index,
                     (int)index->label.index + 1, true, access_of(load));
        }
    } else if (cell >= 0 && (uses_draw_table || seen->style == STYLE_UNKNOWN)) {
        if (label.kind == LABEL_DRAW_ENTRY && game->draws[label.index] == game->cells[cell]) {
            look_up_cell(looks, load, cell, (int)label.index);
        } else if (uses_draw_table && is_look_site(looks, load->site)) {
            look_up_cell(looks, load, cell, -1);
        }
    }
}

Label looks_table_entry(Looks *looks, const Operands *operands, const Activity *store) {
    const Sightings *seen = looks->turns->seen;
    if (seen->style == STYLE_COMPARES || !is_in_a_structure(looks->memory, access_of(store))) {
        return (Label){0};
    }
    const Operand *index = index_among(seen, operands, 6);
    if (!index) {
        return (Label){0};
    }
    int cell = label_cell(seen, index->label);
    if (cell >= 0) {
        return label_of(LABEL_CELL_ENTRY, cell);
    }
    uint64_t offset = store->address - looks->memory->objects[store->object].address;
    if (offset < index->value * store->size) {
        return (Label){0};
    }
    looks->entry_turn = (int)index->label.index + 1;
    return label_of(LABEL_DRAW_ENTRY, (int)index->label.index);
}

void looks_free(Looks *looks) {
    free(looks->sites.slots);
}
