#include "learner/recorder/logged_run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "learner/sanitized_run.h"

enum { MAX_STRAY_OUTPUT = 1 << 20, MAX_WRITTEN_BYTES = 256 << 20 };

static const char SHARED_NAME[] = "shared-log";

/* The hooks handle signals and word all reports. A sound program may get NULL from malloc, compare
 * more bytes than differ, and run under LD_PRELOAD. */
static const char SANITIZER_OPTIONS[] =
    "handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:symbolize=0:detect_leaks=0:"
    "allocator_may_return_null=1:strict_memcmp=0:verify_asan_link_order=0:detect_odr_violation=0:"
    "detect_stack_use_after_return=1:max_uar_stack_size_log=18:malloc_context_size=0:"
    "quarantine_size_mb=64:color=never";

/* The executable has a temporary path. The program is told what its author would type: ./day4. */
static void name_program(const Recording *recording, SharedLog *shared) {
    const char *file = file_name(recording->author.file);
    snprintf(shared->name, sizeof shared->name, "./%.*s", (int)strcspn(file, "."), file);
}

/* A solver is not given the filling, since it must do just what it did without the hooks. */
static bool write_shared_log(const Scratch *scratch, const LogSettings *settings, Text *error) {
    const DebugInfo *info = settings->info;
    size_t size = sizeof(SharedLog) + (size_t)info->local_count * sizeof(FrameSlot);
    SharedLog *shared = allocate(1, size);
    shared->max_heap = MAX_HEAP_BYTES;
    shared->channel = CHANNEL_DESCRIPTOR;
    shared->is_live = settings->echoes;
    shared->fills = !settings->is_solver;
    name_program(settings->recording, shared);
    shared->slot_count = (uint32_t)info->local_count;
    for (int i = 0; i < info->local_count; i++) {
        shared->slots[i] = info->locals[i].slot;
        shared->slots[i].is_filled &= shared->fills;
    }
    bool is_written = scratch_write(scratch, SHARED_NAME, shared, size, error);
    free(shared);
    return is_written;
}

static void read_ring(const char *path, LogReader *reader) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return;
    }
    SharedLog *shared = allocate(1, sizeof *shared);
    if (fread(shared, sizeof *shared, 1, file) == 1) {
        log_reader_take_rest(reader, shared);
    }
    free(shared);
    fclose(file);
}

static LogEnd end_of(const Process *process) {
    return (LogEnd){.timed_out = process->end == PROCESS_TIMED_OUT,
                    .signal = process->end == PROCESS_CRASHED ? process->code : 0,
                    .status = process->code};
}

static bool run_process(Workdir *workdir, const Launch *launch, Process *process, Text *error) {
    if (!workdir) {
        return process_run(launch, process, error);
    }
    workdir_launch(workdir, launch, process);
    *error = workdir->error;
    return !workdir->broken;
}

bool logged_run(const Scratch *scratch, Workdir *workdir, Launch launch,
                const LogSettings *settings, Text *error) {
    if (!write_shared_log(scratch, settings, error)) {
        return false;
    }
    Path shared = scratch_path(scratch, SHARED_NAME);
    LogReader *reader = log_reader_new(settings);
    launch.environment = (const char *[]){
        LOG_VARIABLE, shared.chars, "ASAN_OPTIONS", SANITIZER_OPTIONS, "UBSAN_OPTIONS", "", NULL};
    launch.on_channel = log_reader_take;
    launch.context = reader;
    launch.max_output = MAX_STRAY_OUTPUT;
    launch.max_file = MAX_WRITTEN_BYTES;
    launch.max_memory = 0;

    /* The sanitizer may fail at random as it starts, before any of the program has run. */
    Process process = {0};
    bool has_run = true;
    for (int i = 0; has_run && i < START_ATTEMPTS && !log_reader_has_started(reader); i++) {
        process_free(&process);
        has_run = run_process(workdir, &launch, &process, error);
        read_ring(shared.chars, reader);
    }
    if (has_run && !log_reader_has_started(reader)) {
        sanitized_start_failure(&process, error);
        has_run = false;
    }
    const char *flaw = log_reader_finish(reader, end_of(&process));
    process_free(&process);
    if (has_run && flaw) {
        return FAIL(error, "the run cannot be recorded: it has %s", flaw);
    }
    return has_run;
}
