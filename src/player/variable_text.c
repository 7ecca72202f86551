/* The functions of variables.h that read a row's value. */
#include <string.h>

#include "base/minmax.h"
#include "player/variables.h"

enum { CELL_WIDTH = 24, CELLS_BEFORE_CHANGE = 2, MAX_ALIGNED_CELLS = 32, MAX_ALIGNED_ROWS = 32 };

/* Which elements of its array a row stands for. */
typedef struct {
    int first;
    int end;
} Elements;

static Elements elements_of(const Memory *memory, const VariableRow *row) {
    if (row->kind == ROW_RANGE) {
        return (Elements){row->first, row->first + row->count};
    }
    return (Elements){0, place_child_count(memory, row->place)};
}

static bool writes_to_row(const Memory *memory, const MemoryWrite *write, const VariableRow *row) {
    return memory->objects[write->object].storage == memory->objects[row->place.object].storage &&
           place_overlaps(memory, row->place, write->offset, write->size);
}

/* The first of a row's elements that this step has changed, or -1. It looks through the step's
 * writes, which are fewer than the elements of a long array. */
static int first_changed(const MemoryView *view, const VariableRow *row) {
    const Memory *memory = view->memory;
    Elements elements = elements_of(memory, row);
    for (int i = view->first_write; i < view->end_write; i++) {
        const MemoryWrite *write = &memory->writes[i];
        if (!writes_to_row(memory, write, row)) {
            continue;
        }
        int first;
        int end;
        place_children_near(memory, row->place, write->offset, write->size, &first, &end);
        for (int k = max_int(first, elements.first); k < min_int(end, elements.end); k++) {
            if (place_value(view, place_child(memory, row->place, k)).is_changed) {
                return k;
            }
        }
    }
    return -1;
}

bool variable_row_is_changed(const MemoryView *view, const VariableRow *row) {
    if (row->kind == ROW_RANGE) {
        return first_changed(view, row) >= 0;
    }
    return row->kind == ROW_VALUE && place_value(view, row->place).is_changed;
}

VariableRow variable_row_changed_part(const MemoryView *view, const VariableRow *row) {
    const Memory *memory = view->memory;
    for (int i = view->first_write; i < view->end_write; i++) {
        const MemoryWrite *write = &memory->writes[i];
        if (!writes_to_row(memory, write, row)) {
            continue;
        }
        MemoryPlace part = place_within(memory, row->place, write->offset, write->size);
        if (place_value(view, part).is_changed) {
            return (VariableRow){.kind = ROW_VALUE, .place = part};
        }
    }
    return *row;
}

/* A cell's text. In a row of them a bool is a digit, so that a board's marks make a square. */
static void cell_text(const MemoryView *view, MemoryPlace place, Text *text) {
    MemoryValue value = place_value(view, place);
    text_clear(text);
    if (value.is_set && value.kind == TYPE_BOOL) {
        text_add(text, "%lld", value.integer);
    } else {
        place_text(view, place, CELL_WIDTH, text);
    }
}

static int widest_cell(const MemoryView *view, MemoryPlace array) {
    int widest = 1;
    for (int k = 0; k < min_int(place_child_count(view->memory, array), MAX_ALIGNED_CELLS); k++) {
        Text cell;
        cell_text(view, place_child(view->memory, array, k), &cell);
        widest = max_int(widest, (int)cell.length);
    }
    return widest;
}

/* How wide to make a row's cells: in a small grid, as the widest of all its rows; otherwise 1. */
static int grid_cell_width(const MemoryView *view, const VariableRow *row) {
    const Memory *memory = view->memory;
    if (!row->is_element) {
        return 1;
    }
    int widest = 1;
    for (int k = 0; k < min_int(place_child_count(memory, row->array), MAX_ALIGNED_ROWS); k++) {
        widest = max_int(widest, widest_cell(view, place_child(memory, row->array, k)));
    }
    return widest;
}

/* Adds cells from `first` while they fit. Returns the first element that does not. In a grid every
 * cell has room for a star, so that the columns hold still. */
static int add_cells(const MemoryView *view, const VariableRow *row, int first, int width,
                     Text *text) {
    static const char more[] = "...";
    int end = elements_of(view->memory, row).end;
    int cell_width = grid_cell_width(view, row);
    for (int k = first; k < end; k++) {
        MemoryPlace place = place_child(view->memory, row->place, k);
        Text cell;
        cell_text(view, place, &cell);
        const char *star = "";
        if (place_value(view, place).is_changed) {
            star = "*";
        } else if (row->is_element && k + 1 < end) {
            star = " ";
        }
        int needed = max_int(cell_width, (int)cell.length) + (int)strlen(star);
        if (k + 1 < end) {
            needed += 1 + (int)strlen(more);
        }
        if (k > first && (int)text->length + needed > width) {
            text_add(text, "%s", more);
            return k;
        }
        text_add(text, "%*s%s", cell_width, cell.chars, star);
        if (k + 1 < end) {
            text_add(text, " ");
        }
    }
    return end;
}

static bool is_line_of_cells(const MemoryView *view, const VariableRow *row, int width) {
    const MemoryType *type = &view->memory->types[row->place.type];
    if (type->kind != TYPE_ARRAY || type_has_parts(view->memory, type->target) ||
        view->memory->types[type->target].kind == TYPE_POINTER) {
        return false;
    }
    if (row->kind == ROW_RANGE || view->memory->types[type->target].kind != TYPE_CHAR) {
        return true;
    }
    Text string = {0};
    place_text(view, row->place, width, &string);
    return string.chars[0] != '"';
}

/* Whether a text of place_text()'s fits a width, with nothing left out. */
static bool is_whole(const Text *text, int width) {
    return (int)text->length <= width && !strstr(text->chars, "...");
}

/* A struct as in an initialiser, `{30, block#2}`. It stops early if it grows too wide. */
static void members_text(const MemoryView *view, MemoryPlace place, int width, Text *text) {
    int count = place_child_count(view->memory, place);
    text_set(text, "{");
    for (int k = 0; k < count && is_whole(text, width); k++) {
        if (k > 0) {
            text_add(text, ", ");
        }
        place_text(view, place_child(view->memory, place, k), width, text);
    }
    text_add(text, "}");
}

/* Sets `text` to a value that is no line of cells, in the most telling form that fits. */
static void value_text(const MemoryView *view, MemoryPlace place, int width, Text *text) {
    const MemoryType *type = &view->memory->types[place.type];
    int count = place_child_count(view->memory, place);
    place_text(view, place, width, text);
    if (count == 0 || is_whole(text, width)) {
        return;
    }
    if (type->kind == TYPE_STRUCT) {
        Text members;
        members_text(view, place, width, &members);
        if (is_whole(&members, width)) {
            *text = members;
        }
    } else if (type->kind == TYPE_ARRAY && type_has_parts(view->memory, type->target)) {
        Text first = {0};
        place_text(view, place_child(view->memory, place, 0), width, &first);
        if (!is_whole(&first, width - (int)strlen("{, ...}"))) {
            text_set(text, "%d element%s", count, plural(count));
        }
    }
}

void variable_row_text(const MemoryView *view, const VariableRow *row, int width, Text *text) {
    text_clear(text);
    if (row->kind == ROW_HEADING ||
        (row->is_open && type_has_parts(view->memory, row->place.type))) {
        return;
    }
    if (is_line_of_cells(view, row, width)) {
        int changed = first_changed(view, row);
        int first = elements_of(view->memory, row).first;
        while (add_cells(view, row, first, width, text) <= changed) {
            first = max_int(first + 1, changed - CELLS_BEFORE_CHANGE);
            text_set(text, "[%d..] ", first);
        }
    } else if (row->kind == ROW_VALUE) {
        value_text(view, row->place, width, text);
    }
}
