/*
 * From a name in C to a place, by recursive descent:
 *
 *     place = "*" place | first { "[" index "]" | "." word | "->" word }
 *     first = word | "block#" number | "(" place ")"
 *     index = number | place
 */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "memory/value.h"

enum { DEEPEST_NAME = 20 };

typedef struct {
    const MemoryView *view;
    int frame;
    const char *name; /* All that was typed. */
    const char *at;   /* The first byte that is not yet read. */
    int depth;
    Text *error;
} NameReader;

static bool take(NameReader *reader, const char *symbol) {
    reader->at += strspn(reader->at, " \t");
    if (strncmp(reader->at, symbol, strlen(symbol)) != 0) {
        return false;
    }
    reader->at += strlen(symbol);
    return true;
}

static bool fail_to_read(NameReader *reader) {
    return FAIL(reader->error, "'%.80s' is not a name such as sum, cards[2].seen or head->next",
                reader->name);
}

static bool take_word(NameReader *reader, Text *word) {
    take(reader, "");
    const char *start = reader->at;
    while (isalnum((unsigned char)*reader->at) || *reader->at == '_' ||
           (unsigned char)*reader->at > 127) {
        reader->at++;
    }
    text_set(word, "%.*s", (int)(reader->at - start), start);
    if (word->length == 0) {
        return fail_to_read(reader);
    }
    return true;
}

static long take_number(NameReader *reader) {
    char *end;
    long number = strtol(reader->at, &end, 10);
    reader->at = end;
    return number;
}

static bool find_variable(NameReader *reader, const char *name, MemoryPlace *place) {
    const MemoryView *view = reader->view;
    const Memory *memory = view->memory;
    Numbers objects = {0};
    int found = NO_ID;
    /* C's own scopes come first: the frame, and then the globals. The callers follow. */
    for (int turn = 0; found == NO_ID && turn <= view->frame_count - reader->frame + 1; turn++) {
        int frame = turn == 0 ? reader->frame : reader->frame + turn - 1;
        if (turn == 1) {
            memory_view_globals(view, &objects);
        } else if (frame < view->frame_count) {
            memory_view_locals(view, frame, &objects);
        }
        for (size_t i = 0; i < objects.count; i++) {
            int variable = memory->objects[objects.items[i]].variable;
            if (strcmp(memory->variables[variable].name, name) == 0) {
                found = objects.items[i];
            }
        }
    }
    free(objects.items);
    if (found == NO_ID) {
        return FAIL(reader->error, "there is no variable '%.80s' at this step", name);
    }
    *place = place_of_object(memory, found);
    return true;
}

static bool find_block(NameReader *reader, MemoryPlace *place) {
    const Memory *memory = reader->view->memory;
    long number = take_number(reader);
    for (int i = 0; i < memory->object_count; i++) {
        if (memory->objects[i].kind == OBJECT_HEAP && memory->objects[i].number == number) {
            *place = place_of_object(memory, i);
            return true;
        }
    }
    return FAIL(reader->error, "there is no block#%ld", number);
}

/* Moves from an array or a pointer to one of its elements. */
static bool go_to_element(NameReader *reader, long long index, MemoryPlace *place) {
    const Memory *memory = reader->view->memory;
    MemoryValue value = place_value(reader->view, *place);
    if (value.kind == TYPE_ARRAY) {
        int count = place_child_count(memory, *place);
        if (index < 0 || index >= count) {
            return FAIL(reader->error, "there is no [%lld]: the array has %d", index, count);
        }
        *place = place_child(memory, *place, (int)index);
        return true;
    }
    if (value.kind != TYPE_POINTER) {
        return FAIL(reader->error, "a value of type %s is no array and no pointer",
                    memory->types[place->type].name);
    }
    int type = type_pointed_at(memory, place->type);
    if (value.pointing != POINTS_AT_PLACE || type == NO_ID) {
        return FAIL(reader->error, "the pointer leads to nothing that can be shown at this step");
    }
    const MemoryObject *object = &memory->objects[value.target.object];
    long long size = memory->types[type].size;
    long long offset = -1;
    if (index > -MAX_OBJECT_SIZE && index < MAX_OBJECT_SIZE) {
        offset = (long long)((uint64_t)value.integer - object->address) + index * size;
    }
    if (offset < 0 || offset + size > object->size) {
        return FAIL(reader->error, "[%lld] is outside of what the pointer leads to", index);
    }
    *place = (MemoryPlace){.object = value.target.object, .offset = (int)offset, .type = type};
    return true;
}

/* It looks into anonymous members too. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool find_member(const Memory *memory, const char *name, MemoryPlace *place) {
    if (memory->types[place->type].kind == TYPE_ARRAY) {
        return false;
    }
    for (int i = 0; i < place_child_count(memory, *place); i++) {
        const char *member = place_child_name(memory, *place, i);
        MemoryPlace child = place_child(memory, *place, i);
        if (strcmp(member, name) == 0 || (!*member && find_member(memory, name, &child))) {
            *place = child;
            return true;
        }
    }
    return false;
}

static bool go_to_member(NameReader *reader, MemoryPlace *place) {
    const Memory *memory = reader->view->memory;
    Text name;
    if (!take_word(reader, &name)) {
        return false;
    }
    if (!find_member(memory, name.chars, place)) {
        return FAIL(reader->error, "%s has no member '%.80s'", memory->types[place->type].name,
                    name.chars);
    }
    return true;
}

/* NOLINTBEGIN(misc-no-recursion) */
static bool read_place(NameReader *reader, MemoryPlace *place);

static bool read_index(NameReader *reader, MemoryPlace *place) {
    long long index;
    take(reader, "");
    if (isdigit((unsigned char)*reader->at) || *reader->at == '-') {
        index = take_number(reader);
    } else {
        MemoryPlace inner;
        if (!read_place(reader, &inner)) {
            return false;
        }
        MemoryValue value = place_value(reader->view, inner);
        if (!value.is_set || (value.kind != TYPE_INTEGER && value.kind != TYPE_CHAR &&
                              value.kind != TYPE_ENUM && value.kind != TYPE_BOOL)) {
            return FAIL(reader->error, "the index holds no whole number at this step");
        }
        index = value.integer;
    }
    if (!take(reader, "]")) {
        return fail_to_read(reader);
    }
    return go_to_element(reader, index, place);
}

static bool read_first(NameReader *reader, MemoryPlace *place) {
    if (take(reader, "block#")) {
        return find_block(reader, place);
    }
    if (take(reader, "(")) {
        if (!read_place(reader, place)) {
            return false;
        }
        if (!take(reader, ")")) {
            return fail_to_read(reader);
        }
        return true;
    }
    Text word;
    if (!take_word(reader, &word)) {
        return false;
    }
    return find_variable(reader, word.chars, place);
}

static bool read_place(NameReader *reader, MemoryPlace *place) {
    if (++reader->depth > DEEPEST_NAME) {
        return fail_to_read(reader);
    }
    if (take(reader, "*")) {
        if (!read_place(reader, place)) {
            return false;
        }
        return go_to_element(reader, 0, place);
    }
    bool ok = read_first(reader, place);
    while (ok) {
        if (take(reader, "[")) {
            ok = read_index(reader, place);
        } else if (take(reader, ".")) {
            ok = go_to_member(reader, place);
        } else if (take(reader, "->")) {
            if (!go_to_element(reader, 0, place)) {
                return false;
            }
            ok = go_to_member(reader, place);
        } else {
            return true;
        }
    }
    return false;
}
/* NOLINTEND(misc-no-recursion) */

bool place_find(const MemoryView *view, int frame, const char *name, MemoryPlace *place,
                Text *error) {
    NameReader reader = {view, frame, name, name, 0, error};
    if (!read_place(&reader, place)) {
        return false;
    }
    take(&reader, "");
    if (*reader.at) {
        return fail_to_read(&reader);
    }
    return true;
}
