/* A table by number is found without knowing how its addresses are worked out. What is stored in an
 * array just after a draw or a cell was used is labelled as its entry. When an entry is later
 * loaded just after a cell or a draw with the same number was used, the two have met. */
#include "recognise/looks.h"

#include <stdlib.h>

#include "recognise/places.h"
#include "recognise/sums.h"

/* A cell's first entry is stored within this many steps of the cell's use. Further ones may come
 * later, as at the end of a list, until a draw is used. */
enum { ENTRY_REACH = 12 };

static bool is_look_site(const Looks *looks, uint32_t site) {
    return id_map_get(&looks->site_numbers, site) >= 0;
}

static void add_look(Looks *looks, uint32_t site, PlayStyle style, int cell, int turn,
                     bool is_equal, Access look) {
    int index = id_map_get(&looks->site_numbers, site);
    if (index < 0) {
        index = looks->site_count;
        looks->site_count++;
        looks->sites = array_reserve(looks->sites, &looks->site_capacity, (size_t)looks->site_count,
                                     sizeof(LookSite));
        looks->sites[index] = (LookSite){.site = site, .cell = -1};
        id_map_put(&looks->site_numbers, site, index);
    }
    LookSite *known = &looks->sites[index];
    known->looks++;
    known->scans += cell == known->cell && turn != known->turn;
    known->cell = cell;
    known->turn = turn;
    turns_look(looks->turns, style, cell, turn, is_equal, look);
}

void looks_find_searches(const Looks *looks, IdMap *searches) {
    int plain_looks = 0;
    for (int k = 0; k < looks->site_count; k++) {
        if (2 * looks->sites[k].scans < looks->sites[k].looks) {
            plain_looks += looks->sites[k].looks;
        }
    }
    if (plain_looks < game_area(looks->turns->game) * looks->turns->game->side) {
        return;
    }
    for (int k = 0; k < looks->site_count; k++) {
        if (2 * looks->sites[k].scans >= looks->sites[k].looks) {
            id_map_put(searches, looks->sites[k].site, 0);
        }
    }
}

void looks_note_use(Looks *looks, Label label, int step) {
    if (label.kind == LABEL_CELL) {
        looks->cell = (int)label.index;
        looks->cell_step = step;
    } else if (label.kind == LABEL_DRAW && looks->meeting == MEET_IN_CELL_TABLE) {
        looks->turn = (int)label.index + 1;
    }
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
        if (cell >= 0 && (other == (uint64_t)game->cells[cell] ||
                          operand_has_value(operand, other, compare->size))) {
            Access look = operand->access;
            look.step = compare->step;
            add_look(looks, compare->site, STYLE_COMPARES, cell, turn,
                     compare->address == compare->value, look);
            return true;
        }
    }
    /* Later on, a program may well overwrite the cells of a board that has won. */
    bool is_a_look = is_look_site(looks, compare->site) || compare->address == compare->value;
    if (turn <= 2 && looks->turns->seen->pass_count <= 1 && is_a_look) {
        for (int k = operands->end - 1; k >= operands->first; k--) {
            if (operand_has_value(&operands->items[k], other, compare->size)) {
                note_stranger(looks, &operands->items[k]);
            }
        }
    }
    return false;
}

void looks_follow_compare(Looks *looks, const Operands *operands, const Activity *compare) {
    if (looks->meeting != MEET_IN_COMPARISONS || id_map_get(looks->ignored, compare->site) >= 0) {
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
        uint64_t other = compare->address;
        if (number == compare->address) {
            other = compare->value;
        }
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
    if (looks->meeting == MEET_AS_STRINGS && draw.kind == LABEL_DRAW && cell >= 0) {
        add_look(looks, compare->site, STYLE_COMPARES, cell, (int)draw.index + 1,
                 compare->size == 0, look);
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
        bool holds_the_future = looks->turn > game->side && 2 * looks->turn > game->draw_count;
        style = holds_the_future ? STYLE_TIMES : STYLE_DRAW_TABLE;
    }
    bool is_drawn = entry >= 0 && entry < looks->turn;
    add_look(looks, load->site, style, cell, looks->turn, is_drawn, access_of(load));
    if (entry >= 0 && !is_drawn && style == STYLE_DRAW_TABLE) {
        turns_read_mark(turns, cell, turns->seen->pass_count - 1, 0, access_of(load));
    }
}

static void follow_draw_table(Looks *looks, const Operands *operands, const Activity *load,
                              Label label) {
    const Game *game = looks->turns->game;
    bool is_known = is_look_site(looks, load->site);
    if (label.kind != LABEL_DRAW_ENTRY && !is_known) {
        return;
    }
    const Operand *index = index_among(looks->turns->seen, operands, 3);
    int cell = -1;
    if (index) {
        cell = label_cell(looks->turns->seen, index->label);
    }
    if (cell >= 0 && label.kind == LABEL_DRAW_ENTRY &&
        game->draws[label.index] == game->cells[cell]) {
        look_up_cell(looks, load, cell, (int)label.index);
    } else if (cell >= 0 && is_known) {
        look_up_cell(looks, load, cell, -1);
    } else if (!index && operands->end > operands->first) {
        const Operand *last = &operands->items[operands->end - 1];
        if (is_known || last->value == (uint64_t)game->draws[label.index]) {
            note_stranger(looks, last);
        }
    }
}

void looks_follow_load(Looks *looks, const Operands *operands, const Activity *load, Label label) {
    const Game *game = looks->turns->game;
    if (looks->meeting == MEET_IN_DRAW_TABLE) {
        follow_draw_table(looks, operands, load, label);
    } else if (label.kind == LABEL_CELL_ENTRY && looks->turn > 0 &&
               game->cells[label.index] == game->draws[looks->turn - 1]) {
        add_look(looks, load->site, STYLE_CELL_TABLE, (int)label.index, looks->turn, true,
                 access_of(load));
    }
}

Label looks_table_entry(Looks *looks, const Operands *operands, const Activity *store) {
    if (!is_in_a_structure(looks->memory, access_of(store))) {
        return (Label){0};
    }
    if (looks->meeting == MEET_IN_CELL_TABLE && looks->cell_step != 0 &&
        (store->step <= looks->cell_step + ENTRY_REACH || looks->turn == 0) &&
        looks->turns->boards[looks->cell / game_area(looks->turns->game)].pass == 0) {
        looks->turn = 0; /* The table is still being built, so no draw is in play. */
        return label_of(LABEL_CELL_ENTRY, looks->cell);
    }
    const Operand *index = index_among(looks->turns->seen, operands, 6);
    uint64_t offset = store->address - looks->memory->objects[store->object].address;
    if (looks->meeting != MEET_IN_DRAW_TABLE || !index || index->label.kind != LABEL_DRAW ||
        offset < index->value * store->size) {
        return (Label){0};
    }
    looks->turn = (int)index->label.index + 1;
    return label_of(LABEL_DRAW_ENTRY, (int)index->label.index);
}

void looks_free(Looks *looks) {
    free(looks->site_numbers.slots);
    free(looks->sites);
}
