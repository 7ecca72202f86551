/* The tree is walked afresh at each step, and only where it is open, so its cost does not depend on
 * the size of the data. A row's key is a hash of the path down to it, which starts from a
 * declaration and not from an object: so a row stays open from one call to the next, and a ring of
 * pointers opens only as far as the viewer has opened it. */
#include "player/variables.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/minmax.h"

enum {
    MAX_FRAMES = 50,    /* Of a deeper stack, only the innermost. */
    MAX_BLOCKS = 100,   /* Of the heap, only those nearest to a variable. */
    MAX_CHILDREN = 100, /* A longer array opens into ranges. */
    SMALL_COUNT = 6,    /* A variable with at most so many rows or members starts open. */
};

/* The keys from which all others are hashed. */
enum { GLOBALS_KEY = 1, HEAP_KEY, FRAMES_KEY };

/* In place of the index of a child: what a pointer points at. */
enum { TARGET_INDEX = -2 };

/* What a walk down the tree reads, and the rows that it has made so far. */
typedef struct {
    const MemoryView *view;
    const Memory *memory;
    const Folds *folds;
    VariableRows *rows;
} Walk;

static size_t find_fold(const Folds *folds, uint64_t key) {
    size_t k = 0;
    while (k < folds->count && folds->keys[k] != key) {
        k++;
    }
    return k;
}

void folds_flip(Folds *folds, uint64_t key) {
    size_t k = find_fold(folds, key);
    if (k < folds->count) {
        folds->count--;
        folds->keys[k] = folds->keys[folds->count];
        return;
    }
    folds->keys = array_reserve(folds->keys, &folds->capacity, k + 1, sizeof key);
    folds->keys[k] = key;
    folds->count++;
}

/* One round of a multiplicative hash. */
static uint64_t child_key(uint64_t parent, int index) {
    uint64_t key = (parent ^ parent >> 29) * UINT64_C(0x9E3779B97F4A7C15);
    return key + (uint64_t)index + 1;
}

/* Adds a row, whose `is_open` says how it starts. Returns whether it is open now. */
static bool add_row(const Walk *walk, VariableRow row) {
    VariableRows *rows = walk->rows;
    bool is_flipped = find_fold(walk->folds, row.key) < walk->folds->count;
    if (!row.can_open) {
        row.is_open = false;
    } else if (is_flipped) {
        row.is_open = !row.is_open;
    }
    rows->items = array_reserve(rows->items, &rows->capacity, (size_t)rows->count + 1, sizeof row);
    rows->items[rows->count] = row;
    rows->count++;
    return row.is_open;
}

static bool is_array_of_scalars(const Memory *memory, int type) {
    const MemoryType *array = &memory->types[type];
    return array->kind == TYPE_ARRAY && !type_has_parts(memory, array->target);
}

/* A small struct starts open if it is a variable, and a small grid unless it is one of many. */
static bool starts_open(const Memory *memory, const VariableRow *row) {
    const MemoryType *type = &memory->types[row->place.type];
    if (place_child_count(memory, row->place) > SMALL_COUNT) {
        return false;
    }
    if (type->kind == TYPE_ARRAY) {
        return !row->is_element && is_array_of_scalars(memory, type->target);
    }
    return type->kind == TYPE_STRUCT && row->depth == 1 &&
           memory->objects[row->place.object].kind != OBJECT_HEAP;
}

/* The array that a place is an element of, or no place. */
static MemoryPlace array_around(const Memory *memory, MemoryPlace element) {
    MemoryPlace place = place_of_object(memory, element.object);
    while (type_has_parts(memory, place.type)) {
        const MemoryType *type = &memory->types[place.type];
        if (type->kind == TYPE_ARRAY && types_are_alike(memory, type->target, element.type)) {
            return place;
        }
        int index;
        int end;
        place_children_near(memory, place, element.offset, 1, &index, &end);
        while (index < end &&
               !place_overlaps(memory, place_child(memory, place, index), element.offset, 1)) {
            index++;
        }
        if (index >= end) {
            break;
        }
        place = place_child(memory, place, index);
    }
    return (MemoryPlace){.object = NO_ID};
}

static void add_value(const Walk *walk, VariableRow row);
static void add_children(const Walk *walk, const VariableRow *parent, MemoryPlace place, int first,
                         int count);

/* Adds a row, of which the depth and the key are set, for some elements of an array. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void add_range(const Walk *walk, VariableRow row, MemoryPlace array, int first, int count) {
    row.kind = ROW_RANGE;
    row.place = array;
    row.first = first;
    row.count = count;
    row.can_open = true;
    snprintf(row.label, sizeof row.label, "[%d..%d]", first, first + count - 1);
    if (add_row(walk, row)) {
        add_children(walk, &row, array, first, count);
    }
}

/* Adds the rows of `count` elements or members of a place, from `first`, under `parent`. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void add_children(const Walk *walk, const VariableRow *parent, MemoryPlace place, int first,
                         int count) {
    int stride = 1;
    while (walk->memory->types[place.type].kind == TYPE_ARRAY &&
           (count - 1) / stride >= MAX_CHILDREN) {
        stride *= MAX_CHILDREN;
    }
    for (int done = 0; done < count; done += min_int(stride, count - done)) {
        int index = first + done;
        VariableRow row = {.depth = parent->depth + 1, .key = child_key(parent->key, index)};
        if (stride > 1) {
            add_range(walk, row, place, index, min_int(stride, count - done));
            continue;
        }
        const char *name = place_child_name(walk->memory, place, index);
        if (name) {
            snprintf(row.label, sizeof row.label, ".%s", name);
        } else {
            snprintf(row.label, sizeof row.label, "[%d]", index);
            row.is_element = true;
            row.array = place;
        }
        row.place = place_child(walk->memory, place, index);
        add_value(walk, row);
    }
}

/* Adds what an open pointer shows. A pointer to an element may well be used as an array, so the
 * elements from there on are shown; but a struct is taken to be alone, unless it starts a block. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void add_target(const Walk *walk, const VariableRow *pointer, MemoryPlace target) {
    const Memory *memory = walk->memory;
    MemoryPlace array = array_around(memory, target);
    VariableRow row = {
        .depth = pointer->depth + 1, .key = child_key(pointer->key, TARGET_INDEX), .label = "->"};
    bool starts_block = target.offset == 0 && memory->objects[target.object].kind == OBJECT_HEAP;
    bool is_struct = memory->types[target.type].kind == TYPE_STRUCT;
    if (is_struct && (array.object == NO_ID || !starts_block)) {
        add_children(walk, pointer, target, 0, place_child_count(memory, target));
    } else if (array.object == NO_ID || place_size(memory, target) == 0) {
        row.place = target;
        add_value(walk, row);
    } else {
        int first = (target.offset - array.offset) / place_size(memory, target);
        int count = place_child_count(memory, array) - first;
        if (type_has_parts(memory, target.type)) {
            add_children(walk, pointer, array, first, count);
        } else {
            add_range(walk, row, array, first, count);
        }
    }
}

/* Adds a row, of which the depth, key, label and place are set, and the rows within it. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void add_value(const Walk *walk, VariableRow row) {
    const Memory *memory = walk->memory;
    row.kind = ROW_VALUE;
    if (memory->types[row.place.type].kind == TYPE_POINTER) {
        MemoryValue value = place_value(walk->view, row.place);
        row.can_open = value.pointing == POINTS_AT_PLACE;
        if (add_row(walk, row)) {
            add_target(walk, &row, value.target);
        }
        return;
    }
    int count = place_child_count(memory, row.place);
    row.can_open = count > 0;
    row.is_open = starts_open(memory, &row);
    if (add_row(walk, row)) {
        add_children(walk, &row, row.place, 0, count);
    }
}

static void add_section(const Walk *walk, VariableRow heading, const Numbers *objects) {
    heading.place.object = NO_ID;
    heading.can_open = objects->count > 0;
    heading.is_open = true;
    if (!add_row(walk, heading)) {
        return;
    }
    for (size_t k = 0; k < objects->count; k++) {
        const MemoryObject *object = &walk->memory->objects[objects->items[k]];
        VariableRow row = {.depth = 1, .place = place_of_object(walk->memory, objects->items[k])};
        if (object->variable == NO_ID) {
            row.key = child_key(heading.key, object->storage);
            snprintf(row.label, sizeof row.label, "block#%d", object->number);
        } else {
            row.key = child_key(heading.key, object->variable);
            snprintf(row.label, sizeof row.label, "%s",
                     walk->memory->variables[object->variable].name);
        }
        add_value(walk, row);
    }
}

static void add_frames(const Walk *walk, Numbers *objects) {
    const MemoryView *view = walk->view;
    for (int i = 0; i < min_int(view->frame_count, MAX_FRAMES); i++) {
        const StackFrame *frame = &view->frames[i];
        VariableRow heading = {.key = child_key(FRAMES_KEY, view->frame_count - i)};
        snprintf(heading.label, sizeof heading.label, "%.40s, line %d", frame->function,
                 frame->line);
        memory_view_locals(view, i, objects);
        add_section(walk, heading, objects);
    }
    if (view->frame_count > MAX_FRAMES) {
        VariableRow rest = {.key = FRAMES_KEY, .place.object = NO_ID};
        snprintf(rest.label, sizeof rest.label, "and %d more calls",
                 view->frame_count - MAX_FRAMES);
        add_row(walk, rest);
    }
}

void variable_rows(const MemoryView *view, const Folds *folds, VariableRows *rows) {
    Walk walk = {view, view->memory, folds, rows};
    Numbers objects = {0};
    rows->count = 0;
    add_frames(&walk, &objects);
    memory_view_globals(view, &objects);
    if (objects.count > 0) {
        add_section(&walk, (VariableRow){.key = GLOBALS_KEY, .label = "globals"}, &objects);
    }
    VariableRow heap = {.key = HEAP_KEY, .label = "heap"};
    if (!memory_view_blocks(view, MAX_BLOCKS, &objects)) {
        snprintf(heap.label, sizeof heap.label, "heap: the nearest %d blocks", MAX_BLOCKS);
    }
    if (objects.count > 0) {
        add_section(&walk, heap, &objects);
    }
    free(objects.items);
}
