#include "memory/view.h"

#include <stdlib.h>

#include "memory/words.h"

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
    view->first_write = moment_after_step(view->memory, step - 1);
    view->end_write = moment_after_step(view->memory, step);
    find_frames(view, file, line);
    find_output(view);
}
