/*
 * The part keeps the declarations whole. Of the calls and objects it keeps those that exist during
 * its steps, and those that its pointers lead to. The writes before its steps shrink to one for
 * each word, which counts as a first value.
 */
#include "memory/cut.h"

#include <stdlib.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "memory/packing.h"
#include "memory/tables.h"
#include "memory/words.h"

typedef struct {
    const Memory *whole;
    Memory *part; /* Until it is copied, it borrows the declarations and the printed text. */
    StepRange range;
    int first_write; /* The writes of the range. */
    int end_write;
    int early_writes; /* How many stand for those before it. */
    int *new_calls;   /* By call, its index in the part, or NO_ID. */
    int *new_objects;
} Cutter;

int step_range_find(StepRange range, int step) {
    return step >= range.first && step <= range.last ? step - range.offset : 0;
}

/* For the end of a lifetime. */
static int new_end(StepRange range, int step) {
    return step > range.last ? NOT_ENDED : step_range_find(range, step);
}

static int new_moment(const Cutter *cutter, int moment) {
    if (moment > cutter->end_write) {
        return NOT_ENDED;
    }
    return cutter->early_writes + max_int(moment - cutter->first_write, 0);
}

static bool exists_in_range(const MemoryObject *object, StepRange range) {
    return object->born <= range.last && object->died >= range.first;
}

/* Adds a write that stands for the one at `index` of the whole run. */
static void add_write(Cutter *cutter, MemoryWrite write, int index) {
    UnsetBits unset = {cutter->part->write_count, word_after(cutter->whole, index).unset_bits};
    if (unset.bits != 0) {
        APPEND_ROW(cutter->part, unset_bits, unset_bits_count, unset);
    }
    APPEND_ROW(cutter->part, writes, write_count, write);
}

/* Copies the writes, which still name the whole run's objects. */
static void cut_writes(Cutter *cutter) {
    const Memory *whole = cutter->whole;
    bool *is_used = allocate((size_t)whole->object_count, sizeof(bool));
    for (int i = 0; i < whole->object_count; i++) {
        if (exists_in_range(&whole->objects[i], cutter->range)) {
            is_used[whole->objects[i].storage] = true;
        }
    }
    for (int i = 0; i < whole->write_count; i++) {
        MemoryWrite write = whole->writes[whole->by_place[i]];
        bool is_overwritten =
            i + 1 < whole->write_count && whole->by_place[i + 1] < cutter->first_write &&
            writes_share_word(whole, &write, &whole->writes[whole->by_place[i + 1]]);
        const MemoryObject *object = &whole->objects[write.object];
        if (whole->by_place[i] < cutter->first_write && !is_overwritten &&
            is_used[object->storage]) {
            write.step = 0;
            write.kind = WRITE_INITIAL;
            write.continues = false;
            write.offset -= write.offset % WORD_SIZE;
            write.size = (uint8_t)min_int(WORD_SIZE, object->size - write.offset);
            add_write(cutter, write, whole->by_place[i]);
        }
    }
    free(is_used);
    cutter->early_writes = cutter->part->write_count;
    for (int i = cutter->first_write; i < cutter->end_write; i++) {
        MemoryWrite write = whole->writes[i];
        write.step -= cutter->range.offset;
        add_write(cutter, write, i);
    }
}

static void cut_calls(Cutter *cutter) {
    for (int i = 0; i < cutter->whole->call_count; i++) {
        MemoryCall call = cutter->whole->calls[i];
        cutter->new_calls[i] = NO_ID;
        if (call.step > cutter->range.last || call.last_step < cutter->range.first ||
            (call.caller != NO_ID && cutter->new_calls[call.caller] == NO_ID)) {
            continue;
        }
        if (call.caller != NO_ID) {
            call.caller = cutter->new_calls[call.caller];
        }
        call.step = step_range_find(cutter->range, call.step);
        call.last_step = new_end(cutter->range, call.last_step);
        call.first_write = min_int(new_moment(cutter, call.first_write), cutter->part->write_count);
        call.end_write = new_moment(cutter, call.end_write);
        cutter->new_calls[i] = cutter->part->call_count;
        APPEND_ROW(cutter->part, calls, call_count, call);
    }
}

static bool *choose_objects(const Cutter *cutter) {
    const Memory *whole = cutter->whole;
    bool *is_kept = allocate((size_t)whole->object_count, sizeof(bool));
    for (int i = 0; i < cutter->part->write_count; i++) {
        const MemoryWrite *write = &cutter->part->writes[i];
        is_kept[write->object] = true;
        if (write->target != NO_ID) {
            is_kept[write->target] = true;
        }
    }
    for (int i = 0; i < whole->object_count; i++) {
        if (is_kept[i] || exists_in_range(&whole->objects[i], cutter->range)) {
            is_kept[i] = true;
            is_kept[whole->objects[i].storage] = true;
        }
    }
    return is_kept;
}

static void cut_objects(Cutter *cutter) {
    Memory *part = cutter->part;
    bool *is_kept = choose_objects(cutter);
    for (int i = 0; i < cutter->whole->object_count; i++) {
        cutter->new_objects[i] = NO_ID;
        if (!is_kept[i]) {
            continue;
        }
        cutter->new_objects[i] = part->object_count;
        MemoryObject object = cutter->whole->objects[i];
        object.born = new_end(cutter->range, object.born);
        object.died = new_end(cutter->range, object.died);
        object.storage = cutter->new_objects[object.storage];
        if (object.call != NO_ID) {
            object.call = cutter->new_calls[object.call];
        }
        APPEND_ROW(part, objects, object_count, object);
    }
    free(is_kept);
    for (int i = 0; i < part->write_count; i++) {
        MemoryWrite *write = &part->writes[i];
        write->object = cutter->new_objects[write->object];
        if (write->target != NO_ID) {
            write->target = cutter->new_objects[write->target];
        }
    }
}

static void cut_output_and_remarks(Cutter *cutter) {
    const Memory *whole = cutter->whole;
    Memory *part = cutter->part;
    for (int i = 0; i < whole->output_count && whole->outputs[i].step <= cutter->range.last; i++) {
        MemoryOutput output = whole->outputs[i];
        output.step = step_range_find(cutter->range, output.step);
        if (output.object != NO_ID) {
            output.object = cutter->new_objects[output.object];
        }
        APPEND_ROW(part, outputs, output_count, output);
        part->printed_length = output.start + output.length;
    }
    for (int i = 0; i < whole->remark_count; i++) {
        Remark remark = whole->remarks[i];
        remark.step = step_range_find(cutter->range, remark.step);
        APPEND_ROW(part, remarks, remark_count, remark);
    }
}

Memory *memory_cut(const Memory *whole, StepRange range) {
    Memory part = {
        .is_program = whole->is_program,
        .has_game = whole->has_game,
        .exit_status = whole->exit_status,
        .files = whole->files,
        .file_count = whole->file_count,
        .types = whole->types,
        .type_count = whole->type_count,
        .members = whole->members,
        .member_count = whole->member_count,
        .functions = whole->functions,
        .function_count = whole->function_count,
        .variables = whole->variables,
        .variable_count = whole->variable_count,
        .printed = whole->printed,
    };
    Cutter cutter = {.whole = whole,
                     .part = &part,
                     .range = range,
                     .first_write = moment_after_step(whole, range.first - 1),
                     .end_write = moment_after_step(whole, range.last),
                     .new_calls = allocate((size_t)whole->call_count, sizeof(int)),
                     .new_objects = allocate((size_t)whole->object_count, sizeof(int))};
    cut_writes(&cutter);
    cut_calls(&cutter);
    cut_objects(&cutter);
    cut_output_and_remarks(&cutter);

    /* Packing and unpacking makes a copy that owns all of itself. */
    size_t size;
    unsigned char *packed = memory_pack(&part, &size);
    const char *flaw;
    Memory *copy = memory_unpack(packed, size, range.last - range.offset, &flaw);
    free(packed);
    free(part.writes);
    free(part.unset_bits);
    free(part.calls);
    free(part.objects);
    free(part.outputs);
    free(part.remarks);
    free(cutter.new_calls);
    free(cutter.new_objects);
    return copy;
}
