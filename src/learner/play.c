/* Handing games to a learner's program, and taking its runs back. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "learner/crash.h"
#include "learner/program.h"
#include "os/file.h"
#include "os/process.h"
#include "trace/run.h"

/* A leak does a short run no harm. Abort and illegal instructions are to be reported as well. */
static const char SANITIZER_OPTIONS[] =
    "detect_leaks=0:handle_abort=1:handle_sigill=1:detect_stack_use_after_return=1:"
    "max_uar_stack_size_log=16:allow_addr2line=1:color=never:"
    "stack_trace_format='frame " PLACE_FORMAT "'";

static double at_most(double value, double most) {
    return value < most ? value : most;
}

Limits limits_for(const Game *game) {
    double cells = (double)game->board_count * game_area(game);
    double visits = (double)game->board_count * game->draw_count;
    /* Room for four passes that test every row and column at every visit. */
    double events = 5000 + 4 * (visits * (2 * game->side + 4) + 4 * cells);
    return (Limits){.events = (int)at_most(events, DEFAULT_MAX_EVENTS),
                    .turn_events = (int)at_most(1000 + 8 * cells, DEFAULT_MAX_EVENTS),
                    .seconds = at_most(2 + cells * game->draw_count / 2e6, 60),
                    .bytes = (size_t)(512e6 + 64 * cells)};
}

static Path job_path(const Program *program, int index, const char *ending) {
    Text name;
    text_set(&name, "%d.%s", index, ending);
    return scratch_path(&program->scratch, name.chars);
}

static bool write_job(const char *path, const Job *job, Text *error) {
    const Game *game = &job->game;
    size_t draws = (size_t)game->draw_count;
    size_t cells = (size_t)game->board_count * game_area(game);
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(job, sizeof *job, 1, file) == 1 &&
                   fwrite(game->draws, sizeof(int), draws, file) == draws &&
                   fwrite(game->cells, sizeof(int), cells, file) == cells;
    if (!file || fclose(file) != 0 || !written) {
        return FAIL(error, "cannot write %s: %s", path, strerror(errno));
    }
    return true;
}

bool program_play(Program *program, const Job *jobs, int count, Text *error) {
    double seconds = 10; /* For starting, and for finding the line of a crash. */
    for (int i = 0; i < count; i++) {
        if (!write_job(job_path(program, i, "game").chars, &jobs[i], error)) {
            return false;
        }
        seconds += wall_seconds(jobs[i].limits.seconds);
    }
    Path solver = scratch_path(&program->scratch, "solver");
    Text number;
    text_set(&number, "%d", count);
    Launch launch = {.argv = (const char *[]){solver.chars, number.chars, NULL},
                     .environment = (const char *[]){"ASAN_OPTIONS", SANITIZER_OPTIONS,
                                                     "UBSAN_OPTIONS", "", NULL},
                     .seconds = seconds,
                     .max_output = MAX_PRINTED_BYTES};
    Process process;
    bool played = process_run(&launch, &process, error);
    program->was_killed = process.end == PROCESS_TIMED_OUT;
    if (played && !program->was_killed && (process.end != PROCESS_EXITED || process.code != 0)) {
        played = FAIL(error, "the program built from %s could not play (%s %d)\n%s", program->path,
                      process.end == PROCESS_CRASHED ? "signal" : "exit code", process.code,
                      process.err.chars);
    }
    process_free(&process);
    return played;
}

/* The file is as long as the limit of events, but sparse: only what is read takes memory. */
static void map_mailbox(const char *path, Remains *remains) {
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) {
        return;
    }
    struct stat facts;
    size_t size = fstat(descriptor, &facts) == 0 ? (size_t)facts.st_size : 0;
    void *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (bytes != MAP_FAILED) { /* NOLINT(performance-no-int-to-ptr) */
        remains->mailbox = bytes;
        remains->size = size;
    }
    close(descriptor);
}

bool program_recording(const Program *program, int index, const Game *game, Recording *recording,
                       Text *error) {
    Author author = {file_name(program->path), program->path, program->source, false};
    if (!recording_init(recording, &author)) {
        return FAIL(error, "out of memory");
    }
    Path solver = scratch_path(&program->scratch, "solver");
    Remains remains = {.program = solver.chars, .was_killed = program->was_killed};
    map_mailbox(job_path(program, index, "events").chars, &remains);
    if (!remains.mailbox) {
        return FAIL(error, "cannot read the events of %s: %s", program->path, strerror(errno));
    }
    char *report = file_read(job_path(program, index, "report").chars, error);
    remains.report = report ? report : "";
    bool done = autopsy(&remains, game, recording) || FAIL(error, "out of memory");
    free(report);
    munmap((void *)remains.mailbox, remains.size);
    return done;
}

char *program_printed(const Program *program, int index) {
    Text ignored;
    char *printed = file_read(job_path(program, index, "printed").chars, &ignored);
    /* The one line that the sanitizer prints outside its report. */
    char *stray = printed ? strstr(printed, "AddressSanitizer:DEADLYSIGNAL") : NULL;
    if (stray) {
        *stray = '\0';
    }
    return printed;
}
