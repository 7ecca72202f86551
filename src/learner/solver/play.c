/* Hands games to a compiled solver, and takes its runs back. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "learner/sanitized_run.h"
#include "learner/solver/compiled_solver.h"
#include "learner/solver/crash.h"
#include "os/file.h"
#include "os/process.h"
#include "trace/run.h"

/* A leak does a short run no harm. Abort and illegal instructions are to be reported as well. */
static const char SANITIZER_OPTIONS[] =
    "detect_leaks=0:handle_abort=1:handle_sigill=1:detect_stack_use_after_return=1:"
    "max_uar_stack_size_log=16:allow_addr2line=1:verify_asan_link_order=0:color=never:"
    "stack_trace_format='frame " PLACE_FORMAT "'";

/* Debian's clang looks for a symbolizer of its own version alone, which may not be installed. */
static Text sanitizer_options(void) {
    Text options;
    text_set(&options, "%s", SANITIZER_OPTIONS);
    Path tool = process_find("llvm-symbolizer");
    if (!tool.chars[0]) {
        tool = process_find("addr2line");
    }
    if (tool.chars[0] && !strchr(tool.chars, '"')) {
        text_add(&options, ":external_symbolizer_path=\"%s\"", tool.chars);
    }
    return options;
}

static double at_most(double value, double most) {
    return value < most ? value : most;
}

SolverLimits solver_limits_for(const Game *game) {
    double cells = (double)game->board_count * game_area(game);
    double visits = (double)game->board_count * game->draw_count;
    /* Room for four passes that test every row and column at every visit. */
    double events = 5000 + 4 * (visits * (2 * game->side + 4) + 4 * cells);
    return (SolverLimits){.events = (int)at_most(events, DEFAULT_MAX_EVENTS),
                          .turn_events = (int)at_most(1000 + 8 * cells, DEFAULT_MAX_EVENTS),
                          .seconds = at_most(2 + cells * game->draw_count / 2e6, 60),
                          .bytes = (size_t)(512e6 + 64 * cells)};
}

static Path job_path(const CompiledSolver *solver, int index, const char *ending) {
    Text name;
    text_set(&name, "%d.%s", index, ending);
    return scratch_path(&solver->scratch, name.chars);
}

static bool write_job(const char *path, const SolverJob *job, Text *error) {
    const Game *game = &job->game;
    size_t draws = (size_t)game->draw_count;
    size_t cells = (size_t)game->board_count * game_area(game);
    FILE *file = fopen(path, "wb");
    if (!file) {
        return FAIL(error, "cannot write %s: %s", path, strerror(errno));
    }
    fwrite(job, sizeof *job, 1, file);
    fwrite(game->draws, sizeof(int), draws, file);
    fwrite(game->cells, sizeof(int), cells, file);
    bool is_written = !ferror(file);
    if (fclose(file) != 0 || !is_written) {
        return FAIL(error, "cannot write %s: %s", path, strerror(errno));
    }
    return true;
}

static bool has_failed(const Process *process) {
    return process->end != PROCESS_TIMED_OUT &&
           (process->end != PROCESS_EXITED || process->code != 0);
}

/* The solver itself runs only in children of this process, so a failure here is never its fault. */
static bool run_supervisor(CompiledSolver *solver, const Launch *launch, Text *error) {
    Process process;
    bool has_run = process_run(launch, &process, error);
    for (int i = 1; has_run && has_failed(&process) && i < START_ATTEMPTS; i++) {
        process_free(&process);
        has_run = process_run(launch, &process, error);
    }
    solver->was_killed = process.end == PROCESS_TIMED_OUT;
    if (has_run && has_failed(&process)) {
        has_run = FAIL(error,
                       "what was built from %s could not start to play (%s %d), which is no "
                       "fault of that file's\n%s",
                       solver->path, process.end == PROCESS_CRASHED ? "signal" : "exit code",
                       process.code, process.err.chars);
    }
    process_free(&process);
    return has_run;
}

bool compiled_solver_play(CompiledSolver *solver, const SolverJob *jobs, int count, Text *error) {
    double seconds = 10; /* For starting, and for finding the line of a crash. */
    for (int i = 0; i < count; i++) {
        if (!write_job(job_path(solver, i, "game").chars, &jobs[i], error)) {
            return false;
        }
        seconds += wall_seconds(jobs[i].limits.seconds);
    }
    Path executable = scratch_path(&solver->scratch, "solver");
    Text options = sanitizer_options();
    Text number;
    text_set(&number, "%d", count);
    Launch launch = {.argv = (const char *[]){executable.chars, number.chars, NULL},
                     .environment =
                         (const char *[]){"ASAN_OPTIONS", options.chars, "UBSAN_OPTIONS", "", NULL},
                     .seconds = seconds,
                     .max_output = MAX_PRINTED_BYTES};
    return run_supervisor(solver, &launch, error);
}

/* The file is as long as the limit of events, but sparse: only what is read takes memory. */
static void map_events(const char *path, SolverFiles *files) {
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) {
        return;
    }
    struct stat facts;
    size_t size = 0;
    if (fstat(descriptor, &facts) == 0) {
        size = (size_t)facts.st_size;
    }
    void *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (bytes != MAP_FAILED) { /* NOLINT(performance-no-int-to-ptr) */
        files->shared = bytes;
        files->size = size;
    }
    close(descriptor);
}

bool compiled_solver_recording(const CompiledSolver *solver, int index, const Game *game,
                               Recording *recording, Text *error) {
    Author author = {file_name(solver->path), solver->path, solver->source, false};
    recording_init(recording, &author);
    Path executable = scratch_path(&solver->scratch, "solver");
    SolverFiles files = {.executable = executable.chars, .was_killed = solver->was_killed};
    map_events(job_path(solver, index, "events").chars, &files);
    if (!files.shared) {
        return FAIL(error, "cannot read the events of %s: %s", solver->path, strerror(errno));
    }
    char *report = file_read(job_path(solver, index, "report").chars, error);
    files.report = report ? report : "";
    crash_recover_run(&files, game, recording);
    free(report);
    munmap((void *)files.shared, files.size);
    return true;
}

char *compiled_solver_printed(const CompiledSolver *solver, int index) {
    Text ignored;
    char *printed = file_read(job_path(solver, index, "printed").chars, &ignored);
    /* The one line that the sanitizer prints outside its report. */
    char *stray = NULL;
    if (printed) {
        stray = strstr(printed, "AddressSanitizer:DEADLYSIGNAL");
    }
    if (stray) {
        *stray = '\0';
    }
    return printed;
}
