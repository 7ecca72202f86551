/*
 * The name of a place in C.
 *
 * A part of a variable is named by the way down to it: `cards[2].seen[0][4]`. A block has no name,
 * so the search goes backwards along the pointers that lead to it, breadth first, until it comes
 * to a variable. Of the ways found it prefers the one that reads as the block's owner: a short one,
 * by pointers to the starts of blocks, from the oldest variable. So a write through a parameter
 * `card`, which points at `cards[2]`, is named `cards[2].sum` and not `card->sum`.
 */
#include <string.h>

#include "memory/referrers.h"
#include "memory/value.h"

enum {
    SHORT_PATH = 3, /* So many pointers are as good as one, if they start at an older variable. */
    LONGEST_PATH = 8,
    MOST_HOPS = 48,
    MOST_REFERRERS = 12
};

/* A place that has to be named. All but the first are pointers towards the first. */
typedef struct {
    MemoryPlace place;
    int leads_to;        /* The hop whose place this pointer reaches. */
    MemoryPlace element; /* That place lies in this, which is `pointer[index]`. */
    int index;
    int length;      /* How many pointers lie between here and the first place. */
    bool is_askew;   /* One of them points into the middle of its block. */
    bool is_indexed; /* This pointer is the start of an array. */
} Hop;

typedef struct {
    const MemoryView *view;
    Hop hops[MOST_HOPS];
    int count;
} PathSearch;

static bool is_same_place(const Memory *memory, MemoryPlace a, MemoryPlace b) {
    return a.offset == b.offset && a.bit_offset == b.bit_offset && a.bit_size == b.bit_size &&
           types_are_alike(memory, a.type, b.type);
}

static void cut_text(Text *text, size_t length) {
    text->length = length;
    text->chars[length] = '\0';
}

/* Adds the way down from a place to a part of it, such as `.seen[0][4]`, if there is one. `dot`
 * stands before the first member. With no `text` it only looks. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool add_way_down(const Memory *memory, MemoryPlace from, MemoryPlace to, const char *dot,
                         Text *text) {
    /* An array of one is alike to an array of one such array, so the very type settles it. */
    if (is_same_place(memory, from, to) && from.type == to.type) {
        return true;
    }
    int first;
    int end;
    place_children_near(memory, from, to.offset, 1, &first, &end);
    size_t length = text ? text->length : 0;
    for (int i = first; i < end; i++) {
        MemoryPlace child = place_child(memory, from, i);
        if (child.offset != to.offset && !place_overlaps(memory, child, to.offset, 1)) {
            continue;
        }
        const char *name = place_child_name(memory, from, i);
        if (text && !name) {
            text_add(text, "[%d]", i);
        } else if (text && *name) {
            text_add(text, "%s%s", dot, name);
        }
        if (add_way_down(memory, child, to, name && !*name ? dot : ".", text)) {
            return true;
        }
        if (text) {
            cut_text(text, length);
        }
    }
    return is_same_place(memory, from, to);
}

static bool has_name(const Memory *memory, MemoryPlace place) {
    return memory->objects[place.object].variable != NO_ID;
}

/* Names a place from its own object, which is a variable or else gets a label. */
static void add_direct_name(const Memory *memory, MemoryPlace place, Text *text) {
    const MemoryObject *object = &memory->objects[place.object];
    if (object->variable != NO_ID) {
        text_add(text, "%s", memory->variables[object->variable].name);
    } else if (object->kind == OBJECT_HEAP) {
        text_add(text, "block#%d", object->number);
    } else {
        text_add(text, "(unnamed)");
    }
    add_way_down(memory, place_of_object(memory, place.object), place, ".", text);
}

static bool is_on_path(const PathSearch *search, int hop, int object) {
    for (; hop != NO_ID; hop = search->hops[hop].leads_to) {
        if (search->hops[hop].place.object == object) {
            return true;
        }
    }
    return false;
}

/* Adds a hop for the pointer that a write made, if C can get from it to the place of `hop`. */
static void try_pointer(PathSearch *search, int hop, const MemoryWrite *write) {
    const Memory *memory = search->view->memory;
    const Hop *goal = &search->hops[hop];
    int holder = referrers_successor(search->view->referrers, memory_view_point(search->view),
                                     write->object);
    MemoryPlace pointer = place_of_pointer(memory, holder, write->offset);
    if (pointer.object == NO_ID || is_on_path(search, hop, holder)) {
        return;
    }
    const MemoryObject *block = &memory->objects[goal->place.object];
    int type = type_pointed_at(memory, pointer.type);
    if (type == NO_ID || write->word - block->address > (uint64_t)goal->place.offset) {
        return;
    }
    int start = (int)(write->word - block->address);
    int size = memory->types[type].size;
    int index = 0;
    if (!type_is_open_ended(memory, type)) {
        index = (goal->place.offset - start) / size;
    }
    MemoryPlace element = place_of_type(memory, goal->place.object, start + index * size, type);
    if (element.object == NO_ID || !add_way_down(memory, element, goal->place, ".", NULL)) {
        return;
    }
    search->hops[search->count++] = (Hop){
        .place = pointer,
        .leads_to = hop,
        .element = element,
        .index = index,
        .length = goal->length + 1,
        .is_askew = goal->is_askew || start != 0,
        .is_indexed = index != 0 || (start == 0 && element.type != block->type),
    };
}

static bool is_better_start(const Hop *a, const Hop *b) {
    if (a->is_askew != b->is_askew) {
        return b->is_askew;
    }
    return a->place.object < b->place.object;
}

/* Returns the hop that is a variable, or a part of one; or NO_ID. */
static int find_path(PathSearch *search, const MemoryView *view, MemoryPlace place) {
    const Memory *memory = view->memory;
    search->view = view;
    search->hops[0] = (Hop){.place = place, .leads_to = NO_ID};
    search->count = 1;
    int best = NO_ID;
    for (int i = 0; i < search->count; i++) {
        const Hop *hop = &search->hops[i];
        if (has_name(memory, hop->place)) {
            if (best == NO_ID || is_better_start(hop, &search->hops[best])) {
                best = i;
            }
            continue;
        }
        if (hop->length >= (best == NO_ID ? LONGEST_PATH : SHORT_PATH)) {
            continue;
        }
        int writes[MOST_REFERRERS];
        int count = referrers_find(view->referrers, memory_view_point(view), hop->place.object,
                                   writes, MOST_REFERRERS);
        for (int k = 0; k < count && search->count < MOST_HOPS; k++) {
            try_pointer(search, i, &memory->writes[writes[k]]);
        }
    }
    return best;
}

static void add_path(const PathSearch *search, int start, Text *text) {
    const Memory *memory = search->view->memory;
    size_t name_start = text->length;
    add_direct_name(memory, search->hops[start].place, text);
    for (int i = start; i != 0; i = search->hops[i].leads_to) {
        const Hop *hop = &search->hops[i];
        MemoryPlace goal = search->hops[hop->leads_to].place;
        TypeKind kind = memory->types[hop->element.type].kind;
        bool is_whole = is_same_place(memory, hop->element, goal);
        if (!hop->is_indexed && !is_whole && kind != TYPE_ARRAY) {
            add_way_down(memory, hop->element, goal, "->", text);
        } else if (!hop->is_indexed && is_whole && hop->leads_to == 0) {
            Text pointer;
            text_set(&pointer, "%s", text->chars + name_start);
            cut_text(text, name_start);
            text_add(text, "*%s", pointer.chars);
        } else {
            text_add(text, "[%d]", hop->index);
            add_way_down(memory, hop->element, goal, ".", text);
        }
    }
}

bool place_name(const MemoryView *view, MemoryPlace place, Text *text) {
    PathSearch search;
    int start = find_path(&search, view, place);
    if (start == NO_ID) {
        add_direct_name(view->memory, place, text);
    } else {
        add_path(&search, start, text);
    }
    return start != NO_ID;
}

static bool path_uses(const PathSearch *search, int hop, MemoryPlace pointer) {
    for (; hop != 0; hop = search->hops[hop].leads_to) {
        MemoryPlace place = search->hops[hop].place;
        if (place.object == pointer.object && place.offset == pointer.offset) {
            return true;
        }
    }
    return false;
}

/* `&cards[2]`, or `block#3` for the start of a block, so that two pointers to one block read the
 * same. A pointer is not named by way of itself. */
static void add_address(const MemoryView *view, MemoryPlace pointer, MemoryPlace target,
                        Text *text) {
    const Memory *memory = view->memory;
    if (target.offset == 0 && !has_name(memory, target)) {
        add_direct_name(memory, place_of_object(memory, target.object), text);
        return;
    }
    PathSearch search;
    int start = find_path(&search, view, target);
    text_add(text, "&");
    if (start == NO_ID || path_uses(&search, start, pointer)) {
        add_direct_name(memory, target, text);
    } else {
        add_path(&search, start, text);
    }
}

static bool points_at_file(const Memory *memory, MemoryPlace pointer) {
    int pointee = memory->types[pointer.type].target;
    return pointee != NO_ID && strcmp(memory->types[pointee].name, "FILE") == 0;
}

void pointer_text(const MemoryView *view, MemoryPlace pointer, Text *text) {
    const Memory *memory = view->memory;
    MemoryValue value = place_value(view, pointer);
    switch (value.pointing) {
    case POINTS_NOWHERE:
        text_add(text, "NULL");
        break;
    case POINTS_AT_PLACE:
        add_address(view, pointer, value.target, text);
        break;
    case POINTS_PAST_END:
        text_add(text, "past the end of ");
        add_direct_name(memory, value.target, text);
        break;
    case POINTS_AT_GONE:
        if (memory->objects[value.target.object].kind == OBJECT_HEAP) {
            text_add(text, "block#%d (freed)", memory->objects[value.target.object].number);
        } else {
            text_add(text, "&");
            add_direct_name(memory, value.target, text);
            text_add(text, " (gone)");
        }
        break;
    case POINTS_AT_FUNCTION:
        text_add(text, "%s", memory->functions[value.function].name);
        break;
    case POINTS_OUTSIDE:
        if (points_at_file(memory, pointer)) {
            text_add(text, "(a FILE)");
        } else {
            text_add(text, "0x%llx", (unsigned long long)value.integer);
        }
        break;
    }
}
