/* Every new variable and block is filled with UNSET_BYTE. A load is of an unset value only if the
 * recording has no write to its bytes and they still hold that filling, so a write that no hook
 * saw accuses nobody.
 *
 * To read a plain variable that was never set is a fault at once. But a sound program may copy a
 * half-filled array, or pass a struct with an unset member. So the load of an element or a member
 * is only suspect. If a store of the same value follows, it was a copy, and the copy is unset too.
 * If its statement ends first, the value was used. */
#include "learner/recorder/follow_unset.h"

#include <string.h>

#include "learner/recorder/source_text.h"

/* A load that is not suspect is forgotten after so many steps: a return takes two. */
enum { STEPS_TO_CARRY = 3 };

/* The load that an unset place got its value from, or NULL if it was never written. */
static const UnsetLoad *find_origin(const LogReader *reader, LoadedValue load) {
    for (unsigned age = 1; age <= MAX_UNSET_COPIES && age <= reader->copy_count; age++) {
        const UnsetCopy *copy = &reader->copies[(reader->copy_count - age) % MAX_UNSET_COPIES];
        if (copy->to.object == load.object && copy->to.address == load.address) {
            return &copy->origin;
        }
    }
    return NULL;
}

static void accuse(LogReader *reader, const UnsetLoad *unset) {
    LogRecord record = {.a = unset->load.address, .b = (uint64_t)unset->load.size};
    if (!reader_fault(reader, ACCIDENT_UNSET, &record)) {
        return;
    }
    Accident *accident = &reader->accident;
    accident->object = unset->load.object;
    accident->row = unset->row;
    if (accident->step != unset->step) {
        accident->step = unset->step;
        accident->load_count = 0;
    }
    const UnsetLoad *origin = find_origin(reader, unset->load);
    if (origin) {
        accident->origin = *origin;
    }
}

static bool is_plain_variable(const LogReader *reader, LoadedValue load) {
    const MemoryObject *object = &reader->memory->objects[load.object];
    if (object->variable == NO_ID || object->type == NO_ID) {
        return false;
    }
    TypeKind kind = reader->memory->types[object->type].kind;
    return kind != TYPE_ARRAY && kind != TYPE_STRUCT && kind != TYPE_UNION && kind != TYPE_OPAQUE &&
           object->size == load.size && !find_origin(reader, load);
}

static void forget_load(LogReader *reader, int index) {
    reader->unset_count--;
    memmove(&reader->unset[index], &reader->unset[index + 1],
            (size_t)(reader->unset_count - index) * sizeof *reader->unset);
}

void follow_unset_load(LogReader *reader, LoadedValue load, const bool *is_set) {
    UnsetLoad unset = {
        .load = load, .step = reader->step, .row = reader_row(reader), .depth = reader->depth};
    if (reader->settings.is_solver || unset.row == NO_ID) {
        return;
    }
    unset.call = reader->calls[reader->depth - 1].number;
    memcpy(unset.is_set, is_set, (size_t)load.size);
    unset.is_suspect = memchr(is_set, true, (size_t)load.size) == NULL;
    if (unset.is_suspect && spot_is_discarded(reader_spot(reader, unset.row))) {
        return;
    }
    if (unset.is_suspect && is_plain_variable(reader, load)) {
        accuse(reader, &unset);
        return;
    }
    if (reader->unset_count == MAX_UNSET_LOADS) {
        forget_load(reader, 0);
    }
    reader->unset[reader->unset_count] = unset;
    reader->unset_count++;
}

/* To set a bit-field, the code loads the bytes around it and stores them back, all at the `=`. */
static bool sets_bit_field(const LogReader *reader, const UnsetLoad *unset, LoadedValue store) {
    SourceSpot spot = reader_spot(reader, reader_row(reader));
    return reader->has_bit_fields && unset->load.address == store.address &&
           reader_spot(reader, unset->row).at == spot.at && !spot_is_operator(spot);
}

/* `sum = sum + cell` stores the cell's very value when the sum is 0, but is no copy. */
static bool is_copy(const LogReader *reader, const UnsetLoad *unset, LoadedValue store) {
    if (unset->load.size != store.size || unset->load.value != store.value) {
        return false;
    }
    if (reader->depth == 0 || unset->call != reader->calls[reader->depth - 1].number) {
        return true; /* It was passed or returned. */
    }
    SourceSpot assignment = reader_spot(reader, reader_row(reader));
    SourceSpot loading_line = reader_spot(reader, unset->row);
    loading_line.at = loading_line.start;
    if (loading_line.start != assignment.start && spot_computes(loading_line)) {
        return false;
    }
    return !spot_computes(assignment);
}

static void remember_copy(LogReader *reader, const UnsetLoad *unset, LoadedValue store) {
    const UnsetLoad *origin = find_origin(reader, unset->load);
    UnsetCopy copy = {.to = store, .origin = origin ? *origin : *unset};
    reader->copies[reader->copy_count % MAX_UNSET_COPIES] = copy;
    reader->copy_count++;
}

bool follow_unset_store(LogReader *reader, LoadedValue store, bool is_set[WORD_SIZE]) {
    for (int i = reader->unset_count - 1; i >= 0; i--) {
        UnsetLoad *unset = &reader->unset[i];
        if (sets_bit_field(reader, unset, store)) {
            forget_load(reader, i);
            return false;
        }
        if (!is_copy(reader, unset, store) || (store.object == NO_ID && !unset->is_suspect)) {
            continue;
        }
        /* What is no object is the compiler's own, such as a result on its way to the caller. */
        if (store.object == NO_ID) {
            unset->is_suspect = false;
            return false;
        }
        memcpy(is_set, unset->is_set, WORD_SIZE);
        remember_copy(reader, unset, store);
        forget_load(reader, i);
        return true;
    }
    return false;
}

void follow_unset_statement_ends(LogReader *reader) {
    for (int i = 0; i < reader->unset_count; i++) {
        const UnsetLoad *unset = &reader->unset[i];
        if (unset->is_suspect && unset->depth >= reader->depth) {
            accuse(reader, unset);
            return;
        }
        if (!unset->is_suspect && reader->step - unset->step >= STEPS_TO_CARRY) {
            forget_load(reader, i);
            i--;
        }
    }
}

/* A statement of several lines goes on to its later lines, and comes back to its `=` or its call.
 */
static bool statement_goes_on(const LogReader *reader, int from, int to) {
    if (from == NO_ID) {
        return false;
    }
    const CodeRow *rows = reader->info->rows;
    int upper = rows[to].line < rows[from].line ? to : from;
    return spot_line_goes_on(reader_spot(reader, upper));
}

void follow_unset_next_line(LogReader *reader, int row) {
    if (reader->unset_count > 0 && !statement_goes_on(reader, reader_row(reader), row)) {
        follow_unset_statement_ends(reader);
    }
}

void follow_unset_returns(LogReader *reader) {
    for (int i = 0; i < reader->unset_count; i++) {
        if (reader->unset[i].depth >= reader->depth) {
            reader->unset[i].depth = reader->depth - 1;
        }
    }
}

void follow_unset_result_store(LogReader *reader) {
    if (reader->depth > 0) {
        reader->calls[reader->depth - 1].has_result = true;
    }
}

void follow_unset_result_load(LogReader *reader) {
    if (reader->is_in_call && !reader->calls[reader->depth - 1].has_result) {
        SourceSpot spot = reader_spot(reader, reader_row(reader));
        reader->calls[reader->depth - 1].lacks_result = spot_skip(&spot, "}");
    }
}

void follow_unset_result(LogReader *reader, const OpenCall *returned) {
    if (!returned->lacks_result || reader->settings.is_solver) {
        return;
    }
    const MemoryFunction *function = &reader->memory->functions[returned->function];
    SourceSpot call = reader_spot(reader, reader_row(reader));
    if (spot_is_word(call, function->name) && spot_is_operand(call)) {
        reader_fault(reader, ACCIDENT_NO_RESULT, &(LogRecord){.b = (uint64_t)returned->function});
    }
}
