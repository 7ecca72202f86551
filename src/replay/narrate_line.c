/* A line is told by what it was seen to do, and never by reading its text:
 *
 *     Line 63 sets count to 2 (it was 3), and writes from cards[0] up to cards[1].
 *
 * Each of its effects is a clause. Of a line with many, only the first few are told. */
#include "replay/narrate_line.h"

#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"
#include "base/unicode.h"
#include "memory/value.h"
#include "replay/printed.h"

enum { MAX_CLAUSES = 3, VALUE_WIDTH = 32, PRINTED_WIDTH = 40, MAX_PARAMETERS = 6 };

/* What a line did, as clauses such as "sets i to 1". No two are the same. */
typedef struct {
    Text clauses[MAX_CLAUSES];
    int count;
    bool has_more; /* It did more than there are clauses for. */
} Effects;

static void add_effect(Effects *effects, const Text *clause) {
    for (int k = 0; k < effects->count; k++) {
        if (strcmp(effects->clauses[k].chars, clause->chars) == 0) {
            return;
        }
    }
    if (effects->count == MAX_CLAUSES) {
        effects->has_more = true;
        return;
    }
    text_set(&effects->clauses[effects->count], "%s", clause->chars);
    effects->count++;
}

/* Whether this step is the declaration of a local, as in `int sum = 0;`. When a loop comes round to
 * that again the variable is a new one, so what its bytes held is no old value of it. A `for` line
 * is also reached from its own body, and then it declares nothing. */
static bool declares(const State *state, int object) {
    const Memory *memory = state->memory.memory;
    const MemoryObject *local = &memory->objects[object];
    if (local->kind != OBJECT_LOCAL || local->variable == NO_ID || state->step == 1) {
        return false;
    }
    const MemoryVariable *variable = &memory->variables[local->variable];
    if (variable->is_parameter || variable->line != state->event->line) {
        return false;
    }
    const Event *previous = &state->recording->events[state->step - 2];
    bool was_in_scope = memory_call_at(memory, state->step - 1) == local->call &&
                        previous->line >= variable->line &&
                        (variable->last_line == 0 || previous->line <= variable->last_line);
    return !was_in_scope;
}

static void tell_assignment(const State *state, MemoryPlace place, Text *clause) {
    const MemoryView *view = &state->memory;
    MemoryValue value = place_value(view, place);
    text_set(clause, "sets ");
    place_name(view, place, clause);
    text_add(clause, " to ");
    place_text(view, place, VALUE_WIDTH, clause);
    if (type_has_parts(view->memory, place.type) || value.kind == TYPE_POINTER ||
        declares(state, place.object)) {
        return;
    }
    MemoryView before = memory_view_at_write(view, view->first_write, view->first_write);
    if (value.is_changed && place_value(&before, place).is_set) {
        text_add(clause, " (it was ");
        place_text(&before, place, VALUE_WIDTH, clause);
        text_add(clause, ")");
    }
}

/* Tells of a copy or a fill that covers only a part of an array or a struct. */
static void tell_part(const MemoryView *view, MemoryPlace place, int offset, int size,
                      Text *clause) {
    int first;
    int end;
    place_children_near(view->memory, place, offset, size, &first, &end);
    if (view->memory->types[place.type].kind != TYPE_ARRAY || end - first < 2) {
        text_set(clause, "writes to ");
        place_name(view, place, clause);
        return;
    }
    text_set(clause, "writes from ");
    place_name(view, place_child(view->memory, place, first), clause);
    text_add(clause, " up to ");
    place_name(view, place_child(view->memory, place, end - 1), clause);
}

/* The child of `holder` under a write that is a changed bit-field, or that has parts; or -1. */
static int child_toward_bit_field(const MemoryView *view, MemoryPlace holder,
                                  const MemoryWrite *write) {
    const Memory *memory = view->memory;
    int first;
    int end;
    place_children_near(memory, holder, write->offset, write->size, &first, &end);
    for (int k = first; k < end; k++) {
        MemoryPlace child = place_child(memory, holder, k);
        if (!place_overlaps(memory, child, write->offset, write->size)) {
            continue;
        }
        bool is_changed_field = child.bit_size > 0 && place_value(view, child).is_changed;
        if (is_changed_field || type_has_parts(memory, child.type)) {
            return k;
        }
    }
    return -1;
}

/* Bit-fields share their bytes, so the one that was set is only known if it has changed. Failing
 * that, this gives the struct that holds it. */
static MemoryPlace written_bit_field(const MemoryView *view, const MemoryWrite *write) {
    MemoryPlace place = place_of_object(view->memory, write->object);
    while (type_has_parts(view->memory, place.type)) {
        int child = child_toward_bit_field(view, place, write);
        if (child < 0) {
            break;
        }
        place = place_child(view->memory, place, child);
    }
    return place;
}

static bool is_string(const Memory *memory, MemoryPlace place) {
    const MemoryType *type = &memory->types[place.type];
    return type->kind == TYPE_ARRAY && memory->types[type->target].kind == TYPE_CHAR;
}

static bool is_parameter(const Memory *memory, int object) {
    int variable = memory->objects[object].variable;
    return variable != NO_ID && memory->variables[variable].is_parameter;
}

/* Whether a write is worth a clause. Parameters are told with the call that sets them. */
static bool is_told(const MemoryView *view, const MemoryWrite *write) {
    const MemoryObject *object = &view->memory->objects[write->object];
    if (write->continues || (write->kind != WRITE_STORE && write->kind != WRITE_BULK)) {
        return false;
    }
    if (object->born == view->step && is_parameter(view->memory, write->object)) {
        return false;
    }
    return object->kind != OBJECT_OTHER && memory_view_has(view, write->object);
}

static void add_writes(const State *state, Effects *effects) {
    const MemoryView *view = &state->memory;
    const Memory *memory = view->memory;
    for (int i = view->first_write; i < view->end_write && !effects->has_more; i++) {
        const MemoryWrite *write = &memory->writes[i];
        if (!is_told(view, write)) {
            continue;
        }
        int size = write->size;
        for (int next = i + 1; next < view->end_write && memory->writes[next].continues; next++) {
            size += memory->writes[next].size;
        }
        MemoryPlace place = place_at(memory, write->object, write->offset, size);
        if (place.bit_size > 0) {
            place = written_bit_field(view, write);
        }
        Text clause;
        if (size >= place_size(memory, place) || !type_has_parts(memory, place.type) ||
            is_string(memory, place)) {
            tell_assignment(state, place, &clause);
        } else {
            tell_part(view, place, write->offset, size, &clause);
        }
        add_effect(effects, &clause);
    }
}

/* Objects are in the order of their birth. Returns the first that is born at `step` or later. */
static int first_born_from(const Memory *memory, int step) {
    int low = 0;
    int high = memory->object_count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (memory->objects[middle].born < step) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void add_allocations(const State *state, Effects *effects) {
    const Memory *memory = state->memory.memory;
    Text clause;
    for (int i = first_born_from(memory, state->step);
         i < memory->object_count && memory->objects[i].born == state->step; i++) {
        const MemoryObject *block = &memory->objects[i];
        if (block->kind != OBJECT_HEAP) {
            continue;
        }
        if (block->storage == i) {
            text_set(&clause, "allocates");
        } else {
            text_set(&clause, "reallocates to");
        }
        text_add(&clause, " block#%d, of %d byte%s", block->number, block->size,
                 plural(block->size));
        add_effect(effects, &clause);
    }
}

static void add_frees(const State *state, Effects *effects) {
    int count;
    const FreedBlock *blocks = frees_at(&state->frees, state->step, &count);
    for (int k = 0; k < count; k++) {
        Text clause;
        text_set(&clause, "frees block#%d", blocks[k].number);
        add_effect(effects, &clause);
    }
}

static void add_output(const MemoryView *view, Effects *effects) {
    const Memory *memory = view->memory;
    int first = view->output_count;
    while (first > 0 && memory->outputs[first - 1].step == view->step) {
        first--;
    }
    if (first == view->output_count) {
        return;
    }
    int start = memory->outputs[first].start;
    int end = min_int(view->printed_length, start + PRINTED_WIDTH);
    Text printed;
    printed_text(view, start, end, &printed);
    Text clause;
    text_set(&clause, "prints \"");
    for (const char *c = printed.chars; *c; c++) {
        if (*c == '\n') {
            text_add(&clause, "\\n");
        } else if (*c == '\t') {
            text_add(&clause, "\\t");
        } else {
            text_add(&clause, "%c", *c);
        }
    }
    if (end < view->printed_length) {
        text_add(&clause, "...");
    }
    text_add(&clause, "\"");
    string_make_harmless(clause.chars, "");
    add_effect(effects, &clause);
}

static void tell_call(const MemoryView *view, Text *text) {
    const Memory *memory = view->memory;
    Numbers locals = {0};
    memory_view_locals(view, 0, &locals);
    text_add(text, "%s(", view->frames[0].function);
    for (size_t k = 0; k < locals.count && is_parameter(memory, locals.items[k]); k++) {
        const MemoryObject *object = &memory->objects[locals.items[k]];
        if (k > 0) {
            text_add(text, ", ");
        }
        if (k == MAX_PARAMETERS) {
            text_add(text, "...");
            break;
        }
        text_add(text, "%s = ", memory->variables[object->variable].name);
        place_text(view, place_of_object(memory, locals.items[k]), VALUE_WIDTH / 2, text);
    }
    free(locals.items);
    text_add(text, ") starts");
    if (view->frame_count > 1) {
        text_add(text, ", called from line %d of %s", view->frames[1].line,
                 view->frames[1].function);
    }
    text_add(text, ".");
}

static bool starts_call(const MemoryView *view) {
    return view->frame_count > 0 && view->memory->calls[view->frames[0].call].step == view->step;
}

/* If a call has just returned, adds a sentence that says so, and a space. */
static void tell_return(const MemoryView *view, Text *text) {
    const Memory *memory = view->memory;
    int previous = memory_call_at(memory, view->step - 1);
    if (view->frame_count == 0 || previous == NO_ID) {
        return;
    }
    const MemoryCall *caller = &memory->calls[view->frames[0].call];
    const MemoryCall *callee = &memory->calls[previous];
    if (callee->depth <= caller->depth) {
        return;
    }
    const char *name = memory->functions[callee->function].name;
    if (callee->function == caller->function) {
        text_add(text, "Back from the inner call of %s. ", name);
    } else {
        text_add(text, "Back in %s from %s. ", view->frames[0].function, name);
    }
}

static void tell_next_line(const State *state, Text *text) {
    const MemoryView *view = &state->memory;
    if (state->step == state->recording->count || view->frame_count == 0) {
        return;
    }
    const Event *next_event = &state->recording->events[state->step];
    const Memory *memory = view->memory;
    int next = memory_call_at(memory, state->step + 1);
    if (next_event->kind == EVENT_HALT) {
        text_add(text, " The program gets no further.");
    } else if (next == view->frames[0].call) {
        text_add(text, " Line %d is next.", next_event->line);
    } else if (memory->calls[view->frames[0].call].last_step == state->step) {
        text_add(text, " %s() returns.", view->frames[0].function);
    } else if (next != NO_ID) {
        text_add(text, " %s() is next.", memory->functions[memory->calls[next].function].name);
    }
}

/* Joins the clauses: "a", "a, and b", or "a, b, c, and more". */
static void tell_effects(const Effects *effects, Text *text) {
    text_add(text, "%s", effects->clauses[0].chars);
    for (int k = 1; k < effects->count; k++) {
        text_add(text, ", ");
        if (k == effects->count - 1 && !effects->has_more) {
            text_add(text, "and ");
        }
        text_add(text, "%s", effects->clauses[k].chars);
    }
    if (effects->has_more) {
        text_add(text, ", and more");
    }
}

void narrate_line(const State *state, Text *text) {
    const MemoryView *view = &state->memory;
    Effects effects = {0};
    add_frees(state, &effects);
    add_allocations(state, &effects);
    add_writes(state, &effects);
    add_output(view, &effects);
    if (starts_call(view)) {
        tell_call(view, text);
        if (effects.count == 0) {
            return;
        }
        text_add(text, " ");
    } else {
        tell_return(view, text);
    }
    text_add(text, "Line %d ", state->event->line);
    if (effects.count == 0) {
        text_add(text, "runs.");
        tell_next_line(state, text);
    } else {
        tell_effects(&effects, text);
        text_add(text, ".");
    }
}
