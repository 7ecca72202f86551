/* The main() of a learner's solver.
 *
 * `solver N` plays games 0 to N-1 of the folder that holds it (see shared_events.h), each in a
 * process of its own so that static variables start afresh. It stops after one that does not
 * return. `solver --observed N` plays game N alone, in a build with the recorder's hooks. */
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "learner/runtime/runtime.h"

static void require(bool holds, const char *what) {
    if (!holds) {
        perror(what);
        _exit(EXIT_FAILURE);
    }
}

static FILE *open_file(const char *program, int game, const char *ending, const char *mode) {
    char path[PATH_MAX];
    int folder_length = (int)(strrchr(program, '/') - program);
    snprintf(path, sizeof path, "%.*s/%d.%s", folder_length, program, game, ending);
    FILE *file = fopen(path, mode);
    require(file != NULL, path);
    return file;
}

static void *share(int descriptor, size_t size) {
    int flags = MAP_SHARED;
    if (descriptor < 0) {
        flags = MAP_SHARED | MAP_ANONYMOUS;
    }
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, flags, descriptor, 0);
    require(memory != MAP_FAILED, "mmap"); /* NOLINT(performance-no-int-to-ptr) */
    return memory;
}

/* Reads a pipe to its end, and keeps the start of it. */
static void keep_output(FILE *from, FILE *to) {
    char chunk[BUFSIZ];
    size_t room = MAX_PRINTED_BYTES;
    while (!feof(from) && !ferror(from)) {
        size_t count = fread(chunk, 1, sizeof chunk, from);
        if (count > room) {
            count = room;
        }
        require(fwrite(chunk, 1, count, to) == count, "fwrite");
        room -= count;
    }
    fclose(from);
    require(fclose(to) == 0, "fclose");
}

/* A fork has the same addresses, so this process can name the lines of the dead one. */
static void report_recent_blocks(const PlaySetup *setup) {
    dprintf(setup->report, "\n");
    for (int i = 0; i < setup->recent->count && i < MAX_BLOCKS; i++) {
        runtime_report_place(setup->report, "block", setup->recent->blocks[i]);
    }
}

static bool supervise(const char *program, int game, RecentBlocks *recent) {
    PlaySetup setup = {.recent = recent};
    recent->count = 0;
    FILE *game_file = open_file(program, game, "game", "rb");
    require(fread(&setup.job, sizeof setup.job, 1, game_file) == 1, "fread");
    size_t size = sizeof(SharedEvents) + (size_t)setup.job.limits.events * sizeof(Event);
    FILE *events = open_file(program, game, "events", "w+b");
    require(ftruncate(fileno(events), (off_t)size) == 0, "ftruncate");
    setup.shared = share(fileno(events), size);
    FILE *report = open_file(program, game, "report", "w");
    setup.report = fileno(report);

    int ends[2];
    require(pipe(ends) == 0, "pipe");
    FILE *reading_end = fdopen(ends[0], "r");
    FILE *writing_end = fdopen(ends[1], "w");
    require(reading_end && writing_end, "fdopen");
    pid_t child = fork();
    require(child >= 0, "fork");
    if (child == 0) {
        runtime_play(&setup, game_file, ends[1]);
    }
    fclose(writing_end);
    keep_output(reading_end, open_file(program, game, "printed", "w"));
    int status = 0;
    waitpid(child, &status, 0);
    setup.shared->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    bool returned = setup.shared->returned;
    if (!returned && setup.shared->line == 0) {
        report_recent_blocks(&setup);
    }
    munmap(setup.shared, size);
    fclose(events);
    fclose(report);
    fclose(game_file);
    return returned;
}

int main(int argc, char **argv) {
    if (argc == 3) {
        runtime_play_observed(open_file(argv[0], atoi(argv[2]), "game", "rb"));
    }
    RecentBlocks *recent = share(-1, sizeof *recent);
    int count = 0;
    if (argc == 2) {
        count = atoi(argv[1]);
    }
    for (int game = 0; game < count; game++) {
        if (!supervise(argv[0], game, recent)) {
            break;
        }
    }
    _exit(EXIT_SUCCESS);
}
