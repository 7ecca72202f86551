#include "memory/view.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "memory/places.h"
#include "memory/words.h"

void memory_view_init(MemoryView *view, const Memory *memory) {
    *view = (MemoryView){.memory = memory, .referrers = referrers_new(memory)};
    memory_view_seek(view, 0, 0, 0);
}

void memory_view_free(MemoryView *view) {
    free(view->frames);
    referrers_free(view->referrers);
    *view = (MemoryView){0};
}

int memory_call_at(const Memory *memory, int step) {
    int low = 0;
    int high = memory->call_count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (memory->calls[middle].step <= step) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    /* The latest call to have started is the one, or else lies within it. */
    int call = low - 1;
    while (call != NO_ID && memory->calls[call].last_step < step) {
        call = memory->calls[call].caller;
    }
    return call;
}

static void find_frames(MemoryView *view, int file, int line) {
    const Memory *memory = view->memory;
    view->frame_count = 0;
    int index = memory_call_at(memory, view->step);
    while (index != NO_ID) {
        const MemoryCall *call = &memory->calls[index];
        const MemoryFunction *function = &memory->functions[call->function];
        if (view->frame_count > 0) {
            file = function->file;
        }
        view->frames = array_reserve(view->frames, &view->frame_capacity,
                                     (size_t)view->frame_count + 1, sizeof(StackFrame));
        view->frames[view->frame_count++] = (StackFrame){index, function->name, file, line};
        line = call->caller_line;
        index = call->caller;
    }
}

static void find_output(MemoryView *view) {
    const Memory *memory = view->memory;
    int low = 0;
    int high = memory->output_count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (memory->outputs[middle].step <= view->step) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    view->output_count = low;
    view->printed_length = 0;
    if (low > 0) {
        view->printed_length = memory->outputs[low - 1].start + memory->outputs[low - 1].length;
    }
}

void memory_view_seek(MemoryView *view, int step, int file, int line) {
    view->step = step;
    view->is_mid_step = false;
    view->first_write = moment_after_step(view->memory, step - 1);
    view->end_write = moment_after_step(view->memory, step);
    find_frames(view, file, line);
    find_output(view);
}

MemoryView memory_view_at_write(const MemoryView *view, int write, int end_write) {
    return (MemoryView){.memory = view->memory,
                        .step = view->memory->writes[write].step,
                        .first_write = write,
                        .end_write = end_write,
                        .is_mid_step = true,
                        .referrers = view->referrers};
}

RunPoint memory_view_point(const MemoryView *view) {
    return (RunPoint){view->step, view->end_write, view->is_mid_step ? view->first_write : NO_ID};
}

bool memory_view_has(const MemoryView *view, int object) {
    return object_exists_at(view->memory, object, memory_view_point(view));
}

static bool is_in_scope(const MemoryVariable *variable, int line) {
    if (variable->is_parameter) {
        return true;
    }
    return line >= variable->line && (variable->last_line == 0 || line <= variable->last_line);
}

static const MemoryVariable *variable_of(const Memory *memory, int object) {
    return &memory->variables[memory->objects[object].variable];
}

static bool is_declared_before(const MemoryVariable *a, const MemoryVariable *b) {
    if (a->is_parameter != b->is_parameter) {
        return a->is_parameter;
    }
    if (a->line != b->line) {
        return a->line < b->line;
    }
    return a < b;
}

/* Puts a variable's object in its place by declaration. Of two with one name, the later stays. */
static void insert_local(const Memory *memory, int object, Numbers *objects) {
    const MemoryVariable *variable = variable_of(memory, object);
    size_t kept = 0;
    for (size_t i = 0; i < objects->count; i++) {
        const MemoryVariable *other = variable_of(memory, objects->items[i]);
        if (strcmp(other->name, variable->name) != 0) {
            objects->items[kept++] = objects->items[i];
        } else if (!is_declared_before(other, variable)) {
            return;
        }
    }
    objects->count = kept;
    numbers_append(objects, &object, 1);
    int *items = objects->items;
    for (; kept > 0 && is_declared_before(variable, variable_of(memory, items[kept - 1])); kept--) {
        items[kept] = items[kept - 1];
    }
    items[kept] = object;
}

/* Adds those objects of a list that are a frame's variables in scope. */
static void add_locals(const MemoryView *view, const StackFrame *frame, int first,
                       Numbers *objects) {
    const Memory *memory = view->memory;
    for (int i = first; i != NO_ID; i = memory->objects[i].next) {
        if (memory->objects[i].variable == NO_ID || !memory_view_has(view, i)) {
            continue;
        }
        const MemoryVariable *variable = variable_of(memory, i);
        if (variable->function == memory->calls[frame->call].function &&
            is_in_scope(variable, frame->line)) {
            insert_local(memory, i, objects);
        }
    }
}

void memory_view_locals(const MemoryView *view, int frame, Numbers *objects) {
    const StackFrame *row = &view->frames[frame];
    objects->count = 0;
    add_locals(view, row, view->memory->calls[row->call].first_object, objects);
    add_locals(view, row, view->memory->first_static, objects);
}

void memory_view_globals(const MemoryView *view, Numbers *objects) {
    const Memory *memory = view->memory;
    objects->count = 0;
    for (int i = memory->first_static; i != NO_ID; i = memory->objects[i].next) {
        if (memory->objects[i].variable != NO_ID && variable_of(memory, i)->function == NO_ID) {
            numbers_append(objects, &i, 1);
        }
    }
    for (size_t i = 0; i < objects->count / 2; i++) {
        int first = objects->items[i];
        objects->items[i] = objects->items[objects->count - 1 - i];
        objects->items[objects->count - 1 - i] = first;
    }
}

/* A search for the blocks that variables lead to, breadth first. */
typedef struct {
    const MemoryView *view;
    bool *is_found; /* By object. */
    Numbers *blocks;
    size_t most;
} BlockSearch;

/* Adds the new blocks that an object points to. Returns false if that makes too many. */
static bool follow_pointers(BlockSearch *search, int object) {
    const MemoryView *view = search->view;
    const Memory *memory = view->memory;
    if (memory->objects[object].size < WORD_SIZE) {
        return true;
    }
    WriteRange range = writes_to(memory, object, 0, memory->objects[object].size);
    while (range.start < range.end) {
        int offset = memory->writes[memory->by_place[range.start]].offset;
        range.start = writes_to(memory, object, offset, 1).end;
        int target = word_at(memory, object, offset, view->end_write).target;
        if (target == NO_ID || search->is_found[target] ||
            memory->objects[target].kind != OBJECT_HEAP || !memory_view_has(view, target) ||
            place_of_pointer(memory, object, offset).object == NO_ID) {
            continue;
        }
        if (search->blocks->count == search->most) {
            return false;
        }
        search->is_found[target] = true;
        numbers_append(search->blocks, &target, 1);
    }
    return true;
}

static bool follow_all(BlockSearch *search, const Numbers *objects) {
    for (size_t i = 0; i < objects->count; i++) {
        int object = objects->items[i];
        if (type_holds_pointer(search->view->memory, search->view->memory->objects[object].type) &&
            !follow_pointers(search, object)) {
            return false;
        }
    }
    return true;
}

bool memory_view_blocks(const MemoryView *view, int most, Numbers *objects) {
    bool *is_found = allocate((size_t)view->memory->object_count, sizeof(bool));
    BlockSearch search = {view, is_found, objects, (size_t)most};
    objects->count = 0;
    Numbers variables = {0};
    memory_view_globals(view, &variables);
    bool is_all = follow_all(&search, &variables);
    for (int frame = view->frame_count - 1; is_all && frame >= 0; frame--) {
        memory_view_locals(view, frame, &variables);
        is_all = follow_all(&search, &variables);
    }
    /* The list of blocks grows while it is gone through. */
    if (is_all) {
        is_all = follow_all(&search, objects);
    }
    free(variables.items);
    free(is_found);
    return is_all;
}
