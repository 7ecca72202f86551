/* A step begins when the line changes, when a call starts or returns, and when the code jumps back
 * into what the current step has already run. So a loop on one line takes a step each time round,
 * while the `i++` and the `i < n` of a longer loop, which a jump back parts, make one step.
 *
 * For a solver the lines are followed in the same way, but only its reports begin steps. */
#include "learner/recorder/follow_lines.h"

#include "learner/recorder/follow_objects.h"
#include "learner/recorder/follow_unset.h"
#include "learner/runtime/observer.h"
#include "memory/tables.h"

enum { LINES_OF_A_HANG = 10000 };

static OpenCall *innermost(LogReader *reader) {
    return &reader->calls[reader->depth - 1];
}

static void add_program_step(LogReader *reader, const CodeRow *row) {
    if (reader->step == reader->settings.max_steps) {
        reader_halt(reader, HALT_EVENTS, "it ran more than %d lines", reader->step);
        return;
    }
    if (reader->settings.halts_repeats && repeats_end_step(&reader->repeats, reader->depth)) {
        reader_halt(reader, HALT_EVENTS,
                    "for %d steps it ran the same lines with the same values, over and over",
                    REPEAT_WINDOW);
        return;
    }
    Event event = {.kind = EVENT_LINE, .place = NO_PLACE, .index = NO_INDEX, .line = row->line};
    event.file = (uint8_t)row->file;
    recording_add(reader->settings.recording, &event);
    reader->step++;
}

/* After its last report a solver is followed on to its crash. One that ran out of time would never
 * stop, so it is followed only into its loop. */
static void count_solver_line(LogReader *reader) {
    const Recording *recording = reader->settings.recording;
    if (reader->step <= reader_report_count(reader)) {
        return;
    }
    int most = reader->settings.max_steps;
    if (recording_halt(recording) == HALT_TIME) {
        most = LINES_OF_A_HANG;
    }
    reader->closing_lines++;
    if (reader->closing_lines > most) {
        reader_halt(reader, HALT_EVENTS, "it ran on after its last report");
    }
}

/* Begins a step of the innermost call, on the line of a row. */
static void begin_step(LogReader *reader, int row_index) {
    const CodeRow *row = &reader->info->rows[row_index];
    if (reader->halt != HALT_NONE) {
        return;
    }
    if (reader->settings.is_solver) {
        count_solver_line(reader);
    } else {
        add_program_step(reader, row);
    }
    if (reader->halt != HALT_NONE) {
        return;
    }
    innermost(reader)->step_row = row_index;
    innermost(reader)->repeats = false;
    reader->step_start = reader->received;
    reader->load_count = 0;
    builder_at(reader->builder, reader->step, row->file, row->line);
    follow_end_dropped(reader);
}

/* The innermost call runs a row. */
static void run_row(LogReader *reader, int index, bool has_hook) {
    OpenCall *call = innermost(reader);
    const CodeRow *row = &reader->info->rows[index];
    const CodeRow *current = &reader->info->rows[call->step_row];
    bool is_new = row->line != current->line || row->file != current->file || call->repeats;
    if (is_new && row->line != 0 && (has_hook || row->is_statement)) {
        follow_unset_next_line(reader, index);
        begin_step(reader, index);
    }
    call->row = index;
}

static void leave_call(LogReader *reader) {
    builder_leave(reader->builder, reader->settings.is_solver ? reader->step - 1 : reader->step);
    reader_tell(reader, ACTIVITY_RETURN, NO_ID, 0, 0, 0);
    reader->depth--;
}

/* Whether a row belongs to the innermost call. Calls that a `longjmp` has left are ended first.
 * A function's code before its entry hook belongs to no call yet. */
static bool find_call(LogReader *reader, int index, uint64_t pc) {
    if (index == NO_ID || reader->depth == 0) {
        return false;
    }
    int function = reader->info->rows[index].function;
    if (pc < reader->entry_hooks[function]) {
        return false;
    }
    if (innermost(reader)->function == function) {
        return true;
    }
    int depth = reader->depth;
    while (depth > 0 && reader->calls[depth - 1].function != function) {
        depth--;
    }
    if (depth == 0) {
        return false;
    }
    while (reader->depth > depth) {
        leave_call(reader);
    }
    innermost(reader)->row = NO_ID;
    innermost(reader)->repeats = true;
    return true;
}

/* Runs the rows after the innermost call's, up to `end` or to the end of their block. */
static void run_rows_before(LogReader *reader, int end) {
    const CodeRow *rows = reader->info->rows;
    int from = innermost(reader)->row;
    for (int i = from + 1; from != NO_ID && i < end && rows[i].block == rows[from].block; i++) {
        run_row(reader, i, false);
    }
}

bool follow_to(LogReader *reader, uint64_t pc) {
    int index = debug_info_row(reader->info, pc);
    if (!find_call(reader, index, pc)) {
        return false;
    }
    run_rows_before(reader, index);
    run_row(reader, index, true);
    return true;
}

void follow_block(LogReader *reader, const LogRecord *record) {
    const DebugInfo *info = reader->info;
    int index = debug_info_row(info, record->pc);
    if (index == NO_ID) {
        return;
    }
    int block = info->rows[index].block;
    bool is_entry = info->rows[block].address == info->bodies[info->rows[index].function].low;
    if (is_entry || !find_call(reader, index, record->pc)) {
        return;
    }
    run_rows_before(reader, info->row_count);
    OpenCall *call = innermost(reader);
    if (index <= call->row && block >= info->rows[call->step_row].block) {
        call->repeats = true;
    }
    run_row(reader, index, false);
    reader_tell(reader, ACTIVITY_BLOCK, NO_ID, 0, 0, 0);
}

void follow_enter(LogReader *reader, const LogRecord *record) {
    int index = debug_info_row(reader->info, record->pc);
    if (index == NO_ID) {
        return;
    }
    follow_to(reader, record->b);
    if (reader->depth == MAX_CALL_DEPTH) {
        reader_fault(reader, ACCIDENT_DEPTH, record);
    }
    int function = reader->info->rows[index].function;
    OpenCall call = {.function = function, .row = index, .step_row = index};
    int caller_line = 0;
    if (reader->depth > 0) {
        caller_line = reader->info->rows[innermost(reader)->step_row].line;
        call.stack_bytes = innermost(reader)->stack_bytes;
    }
    APPEND_ROW(reader, calls, depth, call);
    begin_step(reader, index);
    if (reader->halt != HALT_NONE) {
        reader->depth--;
        return;
    }
    reader->entry_hooks[function] = record->pc;
    int number = builder_enter(reader->builder, function, caller_line);
    innermost(reader)->number = number;
    reader_tell(reader, ACTIVITY_CALL, number, 0, 0, (uint64_t)function);
}

void follow_leave(LogReader *reader, const LogRecord *record) {
    if (!follow_to(reader, record->pc) || reader->halt != HALT_NONE) {
        return;
    }
    bool is_full = reader->step == reader->settings.max_steps && !reader->settings.is_solver;
    if (is_full && reader->depth > 1) {
        begin_step(reader, innermost(reader)->row); /* Which halts, while the call is still open. */
        return;
    }
    follow_unset_returns(reader);
    OpenCall returned = *innermost(reader);
    leave_call(reader);
    if (reader->depth > 0) {
        begin_step(reader, innermost(reader)->step_row);
        follow_unset_result(reader, &returned);
    }
}

void follow_report(LogReader *reader, const LogRecord *record) {
    const Recording *recording = reader->settings.recording;
    if (!reader->settings.is_solver || reader->step > recording->count ||
        record->a != (uint64_t)recording->events[reader->step - 1].line ||
        record->b != event_digest(&recording->events[reader->step - 1])) {
        reader_halt(reader, HALT_BAD_REPORT, "it did not make the same reports again");
        return;
    }
    reader->step++;
    reader->step_start = reader->received;
    CodeRow row = {0};
    if (reader->depth > 0) {
        row = reader->info->rows[innermost(reader)->step_row];
    }
    builder_at(reader->builder, reader->step, row.file, row.line);
}
