/* The main() of a learner's solver.
 *
 * `solver N` plays games 0 to N-1 of the folder that holds it (see shared_events.h), each in a
 * process of its own so that static variables start afresh. It stops after one that does not
 * return. `solver --observed N` plays game N alone, in a build with the recorder's hooks. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "learner/runtime/runtime.h"

enum { AFRESH = O_RDWR | O_CREAT | O_TRUNC };

static void require(bool holds, const char *what) {
    if (!holds) {
        perror(what);
        _exit(EXIT_FAILURE);
    }
}

static int open_file(const char *program, int game, const char *ending, int flags) {
    char path[PATH_MAX];
    int folder_length = (int)(strrchr(program, '/') - program);
    snprintf(path, sizeof path, "%.*s/%d.%s", folder_length, program, game, ending);
    int descriptor = open(path, flags, 0600);
    require(descriptor >= 0, path);
    return descriptor;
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
static void keep_output(int from, int to) {
    char chunk[1 << 16];
    ssize_t room = MAX_PRINTED_BYTES;
    for (;;) {
        ssize_t count = read(from, chunk, sizeof chunk);
        if (count <= 0) {
            break;
        }
        ssize_t kept = count < room ? count : room;
        require(write(to, chunk, (size_t)kept) == kept, "write");
        room -= kept;
    }
    close(from);
    close(to);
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
    FILE *game_file = fdopen(open_file(program, game, "game", O_RDONLY), "rb");
    require(game_file && fread(&setup.job, sizeof setup.job, 1, game_file) == 1, "read");
    size_t size = sizeof(SharedEvents) + (size_t)setup.job.limits.events * sizeof(Event);
    int events = open_file(program, game, "events", AFRESH);
    require(ftruncate(events, (off_t)size) == 0, "ftruncate");
    setup.shared = share(events, size);
    setup.report = open_file(program, game, "report", AFRESH);

    int ends[2];
    require(pipe(ends) == 0, "pipe");
    pid_t child = fork();
    require(child >= 0, "fork");
    if (child == 0) {
        runtime_play(&setup, game_file, ends[1]);
    }
    close(ends[1]);
    keep_output(ends[0], open_file(program, game, "printed", AFRESH));
    int status = 0;
    waitpid(child, &status, 0);
    setup.shared->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    bool returned = setup.shared->returned;
    if (!returned && setup.shared->line == 0) {
        report_recent_blocks(&setup);
    }
    munmap(setup.shared, size);
    close(events);
    close(setup.report);
    fclose(game_file);
    return returned;
}

int main(int argc, char **argv) {
    if (argc == 3) {
        FILE *game_file = fdopen(open_file(argv[0], atoi(argv[2]), "game", O_RDONLY), "rb");
        require(game_file != NULL, "read");
        runtime_play_observed(game_file);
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
