/* Words hold their first byte lowest, here as in the recorded process. */
#include "learner/recorder/follow_accesses.h"

#include <string.h>

#include "learner/recorder/follow_bit_fields.h"
#include "learner/recorder/follow_objects.h"
#include "learner/recorder/follow_unset.h"

/* So many bytes of filling together, in what came from an unknown place, were never set. */
enum { FILLING_RUN = 4 };

enum { LARGEST_BIT_COPY = 4096 };

static bool is_scalar_size(size_t size) {
    return size >= 1 && size <= WORD_SIZE;
}

/* Writes the bytes that are set, and makes the others count as never set. */
static void write_partly(LogReader *reader, uint64_t address, const unsigned char *bytes,
                         const bool *is_set, size_t size) {
    for (size_t start = 0; start < size;) {
        const bool *other = memchr(is_set + start, !is_set[start], size - start);
        size_t end = size;
        if (other) {
            end = (size_t)(other - is_set);
        }
        if (is_set[start]) {
            builder_store_bulk(reader->builder, address + start, bytes + start, end - start);
        } else {
            builder_forget(reader->builder, address + start, end - start);
        }
        start = end;
    }
}

static void guess_set(const unsigned char *bytes, size_t size, bool *is_set) {
    static const unsigned char FILLING[FILLING_RUN] = {UNSET_BYTE, UNSET_BYTE, UNSET_BYTE,
                                                       UNSET_BYTE};
    memset(is_set, true, size);
    for (size_t at = 0; at + FILLING_RUN <= size; at += FILLING_RUN) {
        if (memcmp(bytes + at, FILLING, FILLING_RUN) == 0) {
            memset(is_set + at, false, FILLING_RUN);
        }
    }
}

/* Whether bytes differ from the recording's. A solver's unset bytes have no filling to go by. */
static bool has_changed(const LogReader *reader, const unsigned char *now,
                        const unsigned char *recorded, const bool *is_set, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (is_set[i] && now[i] != recorded[i]) {
            return true;
        }
        if (!is_set[i] && now[i] != UNSET_BYTE && !reader->settings.is_solver) {
            return true;
        }
    }
    return false;
}

static void load_from_object(LogReader *reader, LoadedValue load, const LogRecord *record) {
    size_t size = (size_t)load.size;
    const unsigned char *now = (const unsigned char *)&load.value;
    unsigned char recorded[WORD_SIZE];
    bool is_set[WORD_SIZE];
    if (!builder_read(reader->builder, load.address, size, recorded, is_set)) {
        return;
    }
    /* In text that was written unseen, a byte may equal the filling by chance. */
    bool is_unseen_text = size == 1 && !is_set[0] && load.object == reader->written_unseen;
    if ((is_unseen_text || has_changed(reader, now, recorded, is_set, size)) &&
        reader_has_room(reader, size)) {
        if (size == 1) {
            reader->written_unseen = load.object;
        }
        guess_set(now, size, is_set);
        follow_literals(reader, load.address, now, size);
        write_partly(reader, load.address, now, is_set, size);
        reader_tell(reader, ACTIVITY_BYTES, load.object, load.address, size, 0);
    }
    follow_check_scope(reader, load.object, record);
    if (memchr(is_set, false, size)) {
        follow_unset_load(reader, load, is_set);
        return;
    }
    if (reader->has_bit_fields) {
        follow_bit_field_load(reader, load);
    }
    reader->loads[reader->load_count % MAX_LINE_LOADS] = load;
    reader->load_count++;
}

void follow_load(LogReader *reader, const LogRecord *record) {
    if (!is_scalar_size(record->size)) {
        return;
    }
    LoadedValue load = {reader_living_object(reader, record->a), (int)record->size, record->a,
                        record->b};
    if (load.object != NO_ID) {
        load_from_object(reader, load, record);
    } else {
        follow_check_returned(reader, record);
        follow_unset_result_load(reader);
    }
    reader_tell(reader, ACTIVITY_LOAD, load.object, load.address, record->size, load.value);
}

static void store_to_object(LogReader *reader, LoadedValue store) {
    size_t size = (size_t)store.size;
    uint64_t unset_bits = 0;
    if (reader->has_bit_fields) {
        unset_bits = follow_bit_field_store(reader, store);
    }
    if (unset_bits != 0) {
        builder_store_bits(reader->builder, store.address, &store.value, size, unset_bits);
    } else {
        follow_literals(reader, store.address, &store.value, size);
        builder_store(reader->builder, store.address, &store.value, size);
    }
}

void follow_store(LogReader *reader, const LogRecord *record) {
    size_t size = record->size;
    if (!is_scalar_size(size) || !reader_has_room(reader, size)) {
        return;
    }
    if (reader->growing.array != NO_ID) {
        follow_array_length(reader, record->b);
        return;
    }
    LoadedValue store = {reader_living_object(reader, record->a), (int)size, record->a, record->b};
    bool is_set[WORD_SIZE];
    bool copies_unset = reader->unset_count > 0 && follow_unset_store(reader, store, is_set);
    if (store.object == NO_ID) {
        follow_check_returned(reader, record);
        follow_unset_result_store(reader);
    } else {
        follow_check_scope(reader, store.object, record);
        if (copies_unset) {
            write_partly(reader, store.address, (const unsigned char *)&store.value, is_set, size);
        } else {
            store_to_object(reader, store);
        }
    }
    reader_tell(reader, ACTIVITY_STORE, store.object, store.address, size, store.value);
}

/* Whether the data of a ::LOG_REWRITE is news. */
static bool was_rewritten(LogReader *reader, uint64_t address) {
    unsigned char recorded[WORD_SIZE];
    bool is_set[WORD_SIZE];
    size_t size = reader->data_size;
    return is_scalar_size(size) && builder_read(reader->builder, address, size, recorded, is_set) &&
           has_changed(reader, reader->data, recorded, is_set, size);
}

/* Whether the data, whose flags are those of its source, shows that that was written unseen. */
static bool has_unseen_bytes(const LogReader *reader) {
    for (size_t i = 0; i < reader->data_size && !reader->settings.is_solver; i++) {
        if (!reader->is_set[i] && reader->data[i] != UNSET_BYTE) {
            return true;
        }
    }
    return false;
}

/* Works out which bytes of the data are set. */
static void find_set(LogReader *reader, LogKind kind, uint64_t from) {
    size_t size = reader->data_size;
    if (kind == LOG_WRITE || kind == LOG_REWRITE) {
        memset(reader->is_set, true, size);
        return;
    }
    bool is_known =
        kind == LOG_COPY && builder_read(reader->builder, from, size, NULL, reader->is_set);
    if (!is_known || has_unseen_bytes(reader)) {
        guess_set(reader->data, size, reader->is_set);
    }
}

/* Only the builder's own copy keeps single bits unset. It serves if the source is as recorded. */
static bool copy_bit_fields(LogReader *reader, const LogRecord *record) {
    unsigned char recorded[LARGEST_BIT_COPY];
    size_t size = reader->data_size;
    if (!reader->has_bit_fields || size > sizeof recorded ||
        !builder_read(reader->builder, record->b, size, recorded, reader->is_set) ||
        has_changed(reader, reader->data, recorded, reader->is_set, size)) {
        return false;
    }
    return builder_copy(reader->builder, record->a, record->b, size);
}

void follow_data(LogReader *reader, LogKind kind, const LogRecord *record) {
    size_t size = reader->data_size;
    if (size == 0 || (kind == LOG_REWRITE && !was_rewritten(reader, record->a))) {
        return;
    }
    int object = reader_living_object(reader, record->a);
    if (object != NO_ID && reader_has_room(reader, size)) {
        follow_literals(reader, record->a, reader->data, size);
        if (kind != LOG_COPY || !copy_bit_fields(reader, record)) {
            find_set(reader, kind, record->b);
            write_partly(reader, record->a, reader->data, reader->is_set, size);
        }
    }
    if (object == NO_ID) {
        follow_unset_result_store(reader);
    }
    if (kind == LOG_COPY) {
        reader_tell(reader, ACTIVITY_COPY, object, record->a, size, record->b);
    } else {
        reader_tell(reader, ACTIVITY_BYTES, object, record->a, size, 0);
    }
}

void follow_fill(LogReader *reader, const LogRecord *record) {
    int object = reader_living_object(reader, record->a);
    unsigned char byte = (unsigned char)record->size;
    if (object != NO_ID && reader_has_room(reader, record->b)) {
        builder_fill(reader->builder, record->a, byte, record->b);
    }
    if (object == NO_ID) {
        follow_unset_result_store(reader);
    }
    reader_tell(reader, ACTIVITY_FILL, object, record->a, record->b, byte);
}

/* The byte before is part of the string too. If that seems unset, the string was written unseen. */
void follow_peek(LogReader *reader, const LogRecord *record) {
    bool is_set;
    if (reader->settings.is_solver || !builder_read(reader->builder, record->a, 1, NULL, &is_set) ||
        is_set) {
        return;
    }
    bool follows_set_byte = true;
    if (record->size == 1) {
        builder_read(reader->builder, record->a - 1, 1, NULL, &follows_set_byte);
    }
    if (follows_set_byte) {
        reader_fault(reader, ACCIDENT_UNSET_TEXT, record);
    }
}
