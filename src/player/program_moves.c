#include "player/program_moves.h"

#include "base/minmax.h"
#include "memory/history.h"

int depth_at(const Memory *memory, int step) {
    int call = memory_call_at(memory, step);
    return call == NO_ID ? 0 : memory->calls[call].depth;
}

int step_within_depth(const Recording *recording, int step, int depth, bool forward) {
    const Memory *memory = recording->memory;
    step += forward ? 1 : -1;
    while (step >= 1 && step <= recording->count && depth_at(memory, step) > depth) {
        const MemoryCall *call = &memory->calls[memory_call_at(memory, step)];
        while (call->depth > depth + 1 && call->caller != NO_ID) {
            call = &memory->calls[call->caller];
        }
        if (forward) {
            step = clamp_int(call->last_step, step, recording->count) + 1;
        } else {
            step = min_int(call->step, step) - 1;
        }
    }
    return clamp_int(step, 0, recording->count);
}

static int change_in_object(const Memory *memory, MemoryPlace place, int step, bool forward) {
    if (forward) {
        return history_next_change(memory, place, step);
    }
    return history_previous_change(memory, place, step);
}

int change_of_place(const Memory *memory, MemoryPlace *place, int step, bool forward) {
    int write = change_in_object(memory, *place, step, forward);
    const MemoryObject *own = &memory->objects[place->object];
    if (write != NO_ID || own->kind != OBJECT_LOCAL || own->variable == NO_ID) {
        return write;
    }
    int direction = forward ? 1 : -1;
    MemoryPlace other = *place;
    for (other.object += direction; other.object >= 0 && other.object < memory->object_count;
         other.object += direction) {
        const MemoryObject *object = &memory->objects[other.object];
        bool is_on_the_way = forward ? object->died > step : object->born < step;
        if (object->variable != own->variable || object->type != own->type || !is_on_the_way) {
            continue;
        }
        write = change_in_object(memory, other, step, forward);
        if (write != NO_ID) {
            *place = other;
            break;
        }
    }
    return write;
}
