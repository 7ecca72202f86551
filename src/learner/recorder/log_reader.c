/* Cuts the log into records, hands each to the file that follows its side of the run, and ends the
 * recording. Every index in a record is checked where it is used, and addresses are only looked
 * up, so the worst that a damaged log can do is to end the run. */
#include "learner/recorder/log_reader.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "base/minmax.h"
#include "learner/recorder/fault_story.h"
#include "learner/recorder/follow_accesses.h"
#include "learner/recorder/follow_lines.h"
#include "learner/recorder/follow_objects.h"
#include "learner/recorder/follow_output.h"
#include "learner/recorder/follow_unset.h"
#include "learner/recorder/leaks.h"
#include "learner/recorder/story_bounds.h"

/* More of the log than any one line that ends can write. */
static const uint64_t LONGEST_STEP_BYTES = (uint64_t)1 << 30;

LogReader *log_reader_new(const LogSettings *settings) {
    LogReader *reader = allocate(1, sizeof *reader);
    Memory *memory = settings->recording->memory;
    reader->settings = *settings;
    reader->info = settings->info;
    reader->memory = memory;
    reader->builder = builder_new(memory);
    reader->data = allocate(MAX_DATA_BYTES + DATA_PER_RECORD, 1);
    reader->is_set = allocate(MAX_DATA_BYTES, sizeof(bool));
    reader->entry_hooks = allocate((size_t)memory->function_count, sizeof(uint32_t));
    reader->array_sites = allocate((size_t)reader->info->array_count, sizeof(uint32_t));
    reader->char_type = NO_ID;
    reader->written_unseen = NO_ID;
    reader->moved_block = NO_ID;
    reader->growing.array = NO_ID;
    for (int i = 0; i < memory->member_count; i++) {
        reader->has_bit_fields |= memory->members[i].bit_size > 0;
    }
    follow_statics(reader);
    if (settings->is_solver) {
        reader->step = 1;
        builder_at(reader->builder, reader->step, 0, 0);
    }
    return reader;
}

static void take_data(LogReader *reader, const LogRecord *record) {
    if (record->size > DATA_PER_RECORD || reader->data_size + record->size > MAX_DATA_BYTES) {
        reader_halt(reader, HALT_BAD_REPORT, "it overwrote the recorder's log");
        return;
    }
    memcpy(reader->data + reader->data_size, &record->a, sizeof record->a);
    memcpy(reader->data + reader->data_size + sizeof record->a, &record->b, sizeof record->b);
    reader->data_size += record->size;
}

/* An unset value on the line comes first, for it is the likely cause of what follows. */
static void take_accident(LogReader *reader, const LogRecord *record) {
    follow_unset_statement_ends(reader);
    if (record->kind == LOG_ASSERT) {
        reader_halt(reader, HALT_CRASH, "assert(%.*s) failed", (int)reader->data_size,
                    (const char *)reader->data);
    } else if (record->kind == LOG_NO_MEMORY) {
        reader_halt(reader, HALT_MEMORY, "it held more than %d MB", MAX_HEAP_BYTES >> 20);
    } else if (record->kind == LOG_SIGNAL && record->size == SIGABRT) {
        reader_halt(reader, HALT_CRASH, "it called abort");
    } else if (record->kind == LOG_SIGNAL && record->size != SIGSEGV && record->size != SIGBUS) {
        reader_halt(reader, HALT_CRASH, "it was killed by signal %d", (int)record->size);
    } else {
        reader_fault(reader, (int)record->kind, record);
    }
}

/* `&grid[ROWS][0]` is a usual way to say where an array ends, and touches nothing. */
static bool is_end_address(const LogReader *reader, const LogRecord *record) {
    if (reader_row(reader) == NO_ID) {
        return false;
    }
    CodeRow row = reader->info->rows[reader_row(reader)];

    Text type;
    text_set(&type, "%.*s", (int)reader->data_size, (const char *)reader->data);
    return spot_takes_address(spot_at(reader->memory, row.file, row.line, (int)record->size)) &&
           (long long)record->a == checked_length(type.chars, record, &reader->accident.compare);
}

static void take_compare(LogReader *reader, ActivityKind kind, const LogRecord *record) {
    reader->accident.compare = *record;
    reader_tell(reader, kind, NO_ID, record->a, record->size, record->b);
}

static void tell_at(LogReader *reader, ActivityKind kind, const LogRecord *record) {
    int object = reader_living_object(reader, record->a);
    reader_tell(reader, kind, object, record->a, record->size, record->b);
}

/* Takes a record that the code at its `pc` has just caused. */
static void take_action(LogReader *reader, const LogRecord *record) {
    switch (record->kind) {
    case LOG_LIBRARY:
        reader->field_count = 0;
        break;
    case LOG_LOAD:
        follow_load(reader, record);
        break;
    case LOG_STORE:
        follow_store(reader, record);
        break;
    case LOG_COMPARE:
        take_compare(reader, ACTIVITY_COMPARE, record);
        break;
    case LOG_CONSTANT:
        take_compare(reader, ACTIVITY_CONSTANT, record);
        break;
    case LOG_WRITE:
    case LOG_REWRITE:
    case LOG_MOVE:
    case LOG_COPY:
        follow_data(reader, (LogKind)record->kind, record);
        break;
    case LOG_FILL:
        follow_fill(reader, record);
        break;
    case LOG_NUMBER:
        tell_at(reader, ACTIVITY_NUMBER, record);
        break;
    case LOG_STRCMP:
        tell_at(reader, ACTIVITY_STRCMP, record);
        break;
    case LOG_PEEK:
        follow_peek(reader, record);
        break;
    case LOG_INDEX:
        if (!is_end_address(reader, record)) {
            take_accident(reader, record);
        }
        break;
    case LOG_ALLOCATE:
    case LOG_REALLOCATE:
    case LOG_FREE:
        follow_heap(reader, record);
        break;
    case LOG_STACK_GROW:
        follow_stack_grow(reader, record);
        break;
    default:
        reader_halt(reader, HALT_BAD_REPORT, "it overwrote the recorder's log");
    }
}

static void take_record(LogReader *reader, const LogRecord *record) {
    reader->site = record->pc;
    repeats_take(&reader->repeats, record);
    switch (record->kind) {
    case LOG_DATA:
        take_data(reader, record);
        return;
    case LOG_START:
        reader->has_started = true;
        break;
    case LOG_ARGUMENT:
        follow_argument(reader, record);
        break;
    case LOG_EXIT:
        reader->has_exited = true;
        break;
    case LOG_REPORT:
        follow_report(reader, record);
        break;
    case LOG_BLOCK:
        follow_block(reader, record);
        break;
    case LOG_ENTER:
        follow_enter(reader, record);
        break;
    case LOG_VARIABLE_AT:
        if (follow_variable(reader, record) != NO_ID) {
            follow_data(reader, LOG_MOVE, record);
        }
        break;
    case LOG_LEAVE:
        follow_leave(reader, record);
        break;
    case LOG_STACK_DROP:
        follow_stack_drop(reader, record);
        break;
    case LOG_FIELD:
        if (reader->field_count < MAX_FIELDS) {
            reader->fields[reader->field_count] = *record;
            reader->field_count++;
        }
        break;
    case LOG_OUTPUT:
        follow_unset_statement_ends(reader);
        if (reader->halt == HALT_NONE) {
            follow_output(reader, record);
        }
        break;
    case LOG_CALLER:
        if (!reader->has_caller) {
            reader->has_caller = follow_to(reader, record->a);
        }
        break;
    case LOG_SANITIZER:
    case LOG_SIGNAL:
    case LOG_ARITHMETIC:
    case LOG_CLOSED:
    case LOG_ASSERT:
    case LOG_NO_MEMORY:
        take_accident(reader, record);
        break;
    default:
        reader->is_in_call = follow_to(reader, record->pc);
        if (reader->halt == HALT_NONE) {
            take_action(reader, record);
        }
    }
    reader->data_size = 0;
}

bool log_reader_take(void *context, const void *bytes, size_t size) {
    LogReader *reader = context;
    const unsigned char *next = bytes;
    while (size > 0 && reader->halt == HALT_NONE) {
        size_t have = reader->received % sizeof(LogRecord);
        size_t count = sizeof(LogRecord) - have;
        if (have == 0 && size >= count) {
            memcpy(&reader->partial, next, sizeof(LogRecord)); /* A constant size is quicker. */
        } else {
            count = size < count ? size : count;
            memcpy((unsigned char *)&reader->partial + have, next, count);
        }
        next += count;
        size -= count;
        reader->received += count;
        if (have + count == sizeof(LogRecord)) {
            take_record(reader, &reader->partial);
        }
    }
    if (reader->received - reader->step_start > LONGEST_STEP_BYTES) {
        reader_halt(reader, HALT_EVENTS, "it never left one line");
    }
    return reader->halt == HALT_NONE;
}

void log_reader_take_rest(LogReader *reader, const SharedLog *shared) {
    uint64_t next = reader->received / sizeof(LogRecord);
    uint64_t total = shared->total;
    reader->received = next * sizeof(LogRecord);
    if (total - next > RING_RECORDS) {
        return;
    }
    for (; next < total; next++) {
        log_reader_take(reader, &shared->ring[next % RING_RECORDS], sizeof(LogRecord));
    }
}

bool log_reader_has_started(const LogReader *reader) {
    return reader->has_started;
}

static void take_end(LogReader *reader, LogEnd end) {
    reader->data_size = 0;
    follow_unset_statement_ends(reader);
    if (end.timed_out) {
        reader_halt(reader, HALT_TIME, "%s", "");
    } else if (end.signal != 0) {
        reader_halt(reader, HALT_CRASH, "it was killed by signal %d", end.signal);
    } else if (!reader->has_exited) {
        reader_halt(reader, HALT_EXIT, "it ended in a way that cannot be recorded");
    }
    if (reader->halt == HALT_NONE) {
        reader->memory->exit_status = end.status;
    }
}

/* A halt is one more step, on the line of the last. */
static void add_halt(Recording *recording, Halt halt) {
    Event event = {.place = NO_PLACE, .index = NO_INDEX};
    if (recording->count > 0) {
        event = recording->events[recording->count - 1];
    }
    event.kind = EVENT_HALT;
    event.value = halt;
    recording_add(recording, &event);
}

static const char *finish_program(LogReader *reader, LogEnd end) {
    Recording *recording = reader->settings.recording;
    take_end(reader, end);
    if (reader->halt != HALT_NONE) {
        add_halt(recording, reader->halt);
    }
    const char *flaw = builder_finish(reader->builder, recording->count);
    if (flaw) {
        return flaw;
    }
    if (reader->halt == HALT_FAULT) {
        reader->accident.step = max_int(reader->accident.step, 1);
        Fault fault = fault_story(recording, reader->info, &reader->accident);
        findings_add(&recording->findings, &fault);
        text_set(&reader->note, "%.*s", (int)strcspn(fault.story.chars, "\n"), fault.story.chars);
    } else if (reader->halt == HALT_NONE) {
        remark_on_leaks(recording);
    }
    recording_set_note(recording, reader->note.chars);
    return NULL;
}

static const char *finish_solver(LogReader *reader) {
    const Recording *recording = reader->settings.recording;
    bool is_whole = reader->step > reader_report_count(reader);
    const char *flaw = builder_finish(reader->builder, recording->count);
    if (!flaw && !is_whole) {
        return "other reports than the first time";
    }
    return flaw;
}

const char *log_reader_finish(LogReader *reader, LogEnd end) {
    const char *flaw;
    if (reader->settings.is_solver) {
        flaw = finish_solver(reader);
    } else {
        flaw = finish_program(reader, end);
    }
    free(reader->data);
    free(reader->is_set);
    free(reader->calls);
    free(reader->entry_hooks);
    free(reader->array_sites);
    free(reader->stack_objects.items);
    free(reader->dropped.items);
    free(reader);
    return flaw;
}
