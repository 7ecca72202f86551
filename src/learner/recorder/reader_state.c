#include "learner/recorder/reader_state.h"

#include "base/minmax.h"

/* A run may write so many words for each step that it may take, and at least the second number. */
enum { WORDS_PER_STEP = 2, FEWEST_WORDS = 1000000, LARGEST_ACTIVITY = (1 << 28) - 1 };

void reader_halt(LogReader *reader, Halt halt, const char *format, ...) {
    if (reader->halt != HALT_NONE) {
        return;
    }
    reader->halt = halt;
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&reader->note, format, arguments);
    va_end(arguments);
}

bool reader_fault(LogReader *reader, int kind, const LogRecord *record) {
    if (reader->halt != HALT_NONE) {
        return false;
    }
    reader->halt = HALT_FAULT;
    Accident *accident = &reader->accident;
    accident->kind = kind;
    accident->record = *record;
    accident->step = reader->step;
    accident->row = reader_row(reader);
    accident->object = builder_object_at(reader->builder, record->a);
    text_set(&accident->text, "%.*s", (int)reader->data_size, (const char *)reader->data);
    accident->load_count = min_int(reader->load_count, MAX_LINE_LOADS);
    for (int i = 0; i < accident->load_count; i++) {
        int index = reader->load_count - accident->load_count + i;
        accident->loads[i] = reader->loads[index % MAX_LINE_LOADS];
    }
    return true;
}

int reader_report_count(const LogReader *reader) {
    const Recording *recording = reader->settings.recording;
    if (recording_halt(recording) != HALT_NONE) {
        return recording->count - 1;
    }
    return recording->count;
}

int reader_row(const LogReader *reader) {
    if (reader->depth > 0) {
        return reader->calls[reader->depth - 1].row;
    }
    return NO_ID;
}

SourceSpot reader_spot(const LogReader *reader, int row) {
    CodeRow place = row == NO_ID ? (CodeRow){0} : reader->info->rows[row];
    return spot_at(reader->memory, place.file, place.line, place.column);
}

int reader_living_object(LogReader *reader, uint64_t address) {
    int object = builder_object_at(reader->builder, address);
    if (object != NO_ID && reader->memory->objects[object].died != NOT_ENDED) {
        return NO_ID;
    }
    return object;
}

bool reader_has_room(LogReader *reader, uint64_t bytes) {
    uint64_t most = (uint64_t)reader->settings.max_steps * WORDS_PER_STEP + FEWEST_WORDS;
    if (most > INT_MAX / 2) {
        most = INT_MAX / 2;
    }
    uint64_t used = (uint64_t)reader->memory->write_count + (uint64_t)reader->memory->object_count;
    if (used + bytes / WORD_SIZE > most) {
        reader_halt(reader, HALT_EVENTS,
                    "it wrote to memory more than the %llu words that a recording holds",
                    (unsigned long long)most);
    }
    return reader->halt == HALT_NONE;
}

void reader_tell(LogReader *reader, ActivityKind kind, int object, uint64_t address, uint64_t size,
                 uint64_t value) {
    if (reader->settings.activity && reader->step > 0) {
        Activity activity = {.kind = kind,
                             .size = size < LARGEST_ACTIVITY ? (unsigned)size : LARGEST_ACTIVITY,
                             .step = reader->step,
                             .site = reader->site,
                             .object = object,
                             .address = address,
                             .value = value};
        activity_log_add(reader->settings.activity, &activity);
    }
}
